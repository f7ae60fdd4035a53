// A dungeon as AdVent needs it. Its rooms lie on a lattice, a step apart, so the map is ruled into
// squares, and each square with anything dug in it becomes one of its rooms.
#pragma once

#include "mapmaker/generator/dungeon.hpp"

#include <array>
#include <vector>

namespace coverdisc::shell {

/// North, south, east and west, which is AdVent's order.
inline constexpr std::array<Point, 4> compass{{{0, -1}, {0, 1}, {1, 0}, {-1, 0}}};

/// How one room leads to the next. Of several ways, the last in this list is the one described.
enum class Way { none, secret, passage, open_floor, archway, door, gate, locked };

struct LatticeRoom {
    Point square;         ///< With y growing southwards.
    int room_percent = 0; ///< How much of the square is floor, and not corridor or wall.
    std::array<Way, compass.size()> ways{};
    int steps_from_entrance = 0;
};

/// No storey is more squares across than this, which keeps coordinates to three digits.
inline constexpr int most_squares_across = 48;

/// The square that a cell lies in.
Point square_of(Point cell, const mapmaker::Dungeon& dungeon);

/// Nearest to the entrance first.
std::vector<LatticeRoom> find_lattice_rooms(const mapmaker::Dungeon& dungeon);

/// For each square, its place in `rooms`, or -1.
Grid<int> index_of_squares(const std::vector<LatticeRoom>& rooms);

} // namespace coverdisc::shell
