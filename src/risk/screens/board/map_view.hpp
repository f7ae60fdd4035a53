#pragma once

#include "acorn/painter.hpp"
#include "risk/map/map.hpp"
#include "risk/map/unseen_links.hpp"
#include "risk/rules/game.hpp"
#include "risk/screens/board/regions.hpp"
#include "ui/viewport.hpp"

#include <optional>
#include <utility>

namespace coverdisc::risk {

/// What is picked out on the map.
struct Marks {
    std::optional<Territory> selected; ///< Lit up.
    Territories targets;               ///< Striped.
    std::optional<Territory> pointed;  ///< Its number is framed, and its neighbours are lit.
    Territories lost;                  ///< Flagged in the colour of whose turn it is.
};

/// The part of the screen that shows the map. A small map is centred in it; a large one scrolls.
class MapView : public ui::Viewport {
public:
    MapView(const Map& map, Rect area) : map_(&map) { set_area(area); }

    void set_area(Rect area) { lay_out(area, map_->picture.size()); }

    /// Scrolls as little as will show the territory's number and its surroundings.
    void show(Territory t);
    void show(const Marks& marks);

    const Roster& roster() const { return roster_; }
    void set_roster(Roster roster) { roster_ = std::move(roster); }

    /// Lines are then drawn for the links that the picture leaves out.
    bool shows_routes() const { return routes_.has_value(); }
    void toggle_routes();

    bool has_patterns() const { return has_patterns_; }
    void set_patterns(bool on) { has_patterns_ = on; }
    /// Land is then coloured by region, and only its number by owner.
    bool shows_regions() const { return badges_.has_value(); }
    void toggle_regions();

    /// A number counts as part of its territory, since it may be all that is big enough to hit.
    std::optional<Territory> territory_at(Point at, const Game& game) const;
    /// The territory to which a cursor key leads.
    Territory next_towards(Territory from, Point direction) const;

    /// The whole map, made small enough to fit `box`, and a frame round the part that is in view.
    Rect overview_in(Rect box) const;
    void draw_overview(acorn::Painter& painter, Rect box, const Game& game) const;

    /// The sprite as its maker drew it.
    void draw(acorn::Painter& painter) const;
    void draw(acorn::Painter& painter, const Game& game, const Marks& marks) const;

private:
    Rect number_box(Territory t, const Game& game) const;
    acorn::Colour colour_at(Point at, Territory t, Player owner, const Marks& marks) const;
    void draw_land(acorn::Painter& painter, const Game& game, const Marks& marks) const;
    void draw_outline(acorn::Painter& painter, Territory t) const;
    void draw_neighbours(acorn::Painter& painter, const Game& game, Territory t) const;
    void draw_route(acorn::Painter& painter, Link route) const;
    void draw_number(acorn::Painter& painter, Territory t, const Game& game,
                     const Marks& marks) const;

    const Map* map_;
    Roster roster_;
    std::optional<std::vector<Link>> routes_;
    /// For claiming, when regions are always shown.
    mutable std::optional<RegionBadges> claiming_badges_;
    bool has_patterns_ = false;
    std::optional<RegionBadges> badges_;
};

} // namespace coverdisc::risk
