#pragma once

#include "risk/making/plan.hpp"
#include "risk/map/conventions.hpp"
#include "risk/map/map.hpp"

#include <limits>
#include <set>
#include <string>
#include <vector>

namespace coverdisc::risk::making {

/// A map that is being made. Unlike a MapData it is in pixels, knows whose each one is, and may
/// have its territories in any order.
struct Draft {
    static constexpr int no_region = std::numeric_limits<int>::max();

    struct Land {
        std::string name;
        mode13::Colour colour;
        Territories neighbours;
        int region = 0;                   ///< An index into `regions`, or `no_region`.
        Point number;                     ///< Its top left.
        bool number_follows_land = false; ///< Until someone puts it somewhere.
        /// Flood points to keep, so long as they are on this territory.
        std::vector<Point> floods;

        bool operator==(const Land&) const = default;
    };

    struct Region {
        std::string name;
        int bonus = 0;

        bool operator==(const Region&) const = default;
    };

    acorn::Pixels picture;
    Plan land; ///< `nowhere` for all but territories.
    std::vector<Land> territories;
    std::vector<Region> regions;
    Placement placement;

    int count() const { return static_cast<int>(territories.size()); }
    Land& operator[](Territory t) { return territories[t.index]; }
    const Land& operator[](Territory t) const { return territories[t.index]; }

    /// Whether units can go from one to the other.
    bool leads(Territory from, Territory to) const;
    void set_leads(Territory from, Territory to, bool leads);
    /// Either way.
    bool are_linked(Pair pair) const {
        return leads(pair.first, pair.second) || leads(pair.second, pair.first);
    }
    /// Both ways.
    void set_neighbours(Pair pair, bool are_neighbours);

    /// Of a territory, or a kind of `ground`.
    mode13::Colour colour_of(Territory t) const;
    /// Whatever is not a territory, sea or neutral land is taken for border.
    Territory ground_at(Point p) const {
        if (land[p] != nowhere || picture[p] == to_byte(sea_colour)) {
            return land[p];
        }
        return picture[p] == to_byte(neutral_colour) ? ground::neutral : ground::border;
    }
    void set_ground(Point p, Territory t);
    void fill_ground(Rect area, Territory t);

    Plan plan() const;
    /// Paints the picture from a plan of these territories, and places their numbers.
    void lay_out(const Plan& plan);

    /// The ink of sea routes: the darkest blue that no territory has.
    mode13::Colour route_colour() const;
    /// The free colour that is nearest to `wanted`: not set aside, and not in use.
    mode13::Colour free_colour(Rgb wanted) const;

    bool operator==(const Draft&) const = default;
};

/// What the game shows at once, above its panel.
inline constexpr Size usual_map_size{320, 200};

/// What a maker should be told about a conversion, a sentence at a time.
using Notes = std::vector<std::string>;

Draft draft_of(const Map& map);

} // namespace coverdisc::risk::making
