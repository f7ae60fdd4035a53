// A dungeon as AdVent needs it. Its rooms lie on a lattice, a step apart, so the map is ruled into
// squares, and each square with anything dug in it becomes one place.
#pragma once

#include "mapmaker/generator/dungeon.hpp"

#include <array>
#include <vector>

namespace coverdisc::shell {

/// North, south, east and west, which is AdVent's order.
inline constexpr std::array<Point, 4> compass{{{0, -1}, {0, 1}, {1, 0}, {-1, 0}}};

/// How one place leads to the next. Where there are several ways, the latest here is told.
enum class Way { none, passage, open_floor, archway, door };

struct LatticeRoom {
    Point square;         ///< With y growing southwards.
    int room_percent = 0; ///< How much of the square is the floor of rooms.
    std::array<Way, compass.size()> ways{};
    int steps_from_entrance = 0;
};

/// No storey is more places across than this, which keeps coordinates to three digits.
inline constexpr int most_places_across = 48;

/// The square that a cell lies in.
Point square_of(Point cell, const mapmaker::Dungeon& dungeon);

/// Nearest to the entrance first.
std::vector<LatticeRoom> find_lattice_rooms(const mapmaker::Dungeon& dungeon);

} // namespace coverdisc::shell
