// A dungeon shared out among its rooms.
#pragma once

#include "mapmaker/generator/dungeon.hpp"

#include <set>
#include <vector>

namespace coverdisc::shell {

/// A room, and the passages that are nearer to it than to any other.
struct Estate {
    Rect room;
    std::set<int> neighbours; ///< The estates that it touches, by index.
};

struct Estates {
    static constexpr int nobody = -1;

    std::vector<Estate> all;
    Grid<int> owners; ///< For each cell, an index into `all`.
};

/// Up to `most` estates that are all joined up, from the first room outwards. None has more than
/// `most_neighbours`, and passages that lead to none of them are left out.
Estates find_estates(const mapmaker::Dungeon& dungeon, int most, int most_neighbours);

} // namespace coverdisc::shell
