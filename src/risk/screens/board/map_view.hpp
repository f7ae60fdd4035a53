#pragma once

#include "acorn/painter.hpp"
#include "risk/map/map.hpp"
#include "risk/rules/game.hpp"
#include "risk/screens/board/regions.hpp"
#include "ui/viewport.hpp"

#include <optional>

namespace coverdisc::risk {

/// What is picked out on the map.
struct Marks {
    std::optional<Territory> selected; ///< Lit up.
    Territories targets;               ///< Striped.
    std::optional<Territory> pointed;  ///< Its number is framed.
};

/// The part of the screen that shows the map. A small map is centred in it; a large one scrolls.
class MapView : public ui::Viewport {
public:
    MapView(const Map& map, Rect area) : map_(&map) { set_area(area); }

    void set_area(Rect area) { lay_out(area, map_->picture.size()); }

    /// Scrolls as little as will show the territory's number and its surroundings.
    void show(Territory t);
    void show(const Marks& marks);

    bool has_patterns() const { return has_patterns_; }
    void set_patterns(bool on) { has_patterns_ = on; }
    /// Land is then coloured by region, and only its number by owner.
    bool shows_regions() const { return badges_.has_value(); }
    void toggle_regions();

    /// A number counts as part of its territory, since it may be all that is big enough to hit.
    std::optional<Territory> territory_at(Point at, const Game& game) const;
    /// The territory to which a cursor key leads.
    Territory next_towards(Territory from, Point direction) const;

    /// The sprite as its maker drew it.
    void draw(acorn::Painter& painter) const;
    void draw(acorn::Painter& painter, const Game& game, const Marks& marks) const;

private:
    Rect number_box(Territory t, const Game& game) const;
    acorn::Colour colour_at(Point at, Territory t, Player owner, const Marks& marks) const;
    void draw_land(acorn::Painter& painter, const Game& game, const Marks& marks) const;
    void draw_outline(acorn::Painter& painter, Territory t) const;
    void draw_number(acorn::Painter& painter, Territory t, const Game& game,
                     const Marks& marks) const;

    const Map* map_;
    bool has_patterns_ = false;
    std::optional<RegionBadges> badges_;
};

} // namespace coverdisc::risk
