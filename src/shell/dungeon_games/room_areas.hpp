// A dungeon shared out among its rooms.
#pragma once

#include "mapmaker/generator/dungeon.hpp"

#include <set>
#include <vector>

namespace coverdisc::shell {

/// A room, and the passages that are nearer to it than to any other.
struct RoomArea {
    Rect room;
    std::set<int> neighbours; ///< The areas that it touches, by index.
};

struct RoomAreas {
    static constexpr int nobody = -1;

    std::vector<RoomArea> all;
    Grid<int> owners; ///< For each cell, an index into `all`.
};

/// Up to `most` areas that are all joined up, from the first room outwards. None has more than
/// `most_neighbours`, and passages that lead to none of them are left out.
RoomAreas find_room_areas(const mapmaker::Dungeon& dungeon, int most, int most_neighbours);

} // namespace coverdisc::shell
