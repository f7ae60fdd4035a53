#pragma once

#include "mapmaker/generator/dungeon.hpp"

namespace coverdisc::mapmaker {

/// Cells of corridor or doorway with one way out, in reading order.
std::vector<Point> find_dead_ends(const Dungeon& dungeon);

/// Keeps `percent` of them, chosen by the dungeon's seed, and fills in the rest as far back as a
/// junction, a room, stairs or anything stocked. A dead end that is kept at one percentage is kept
/// at every higher one.
void prune_dead_ends(Dungeon& dungeon, int percent);

} // namespace coverdisc::mapmaker
