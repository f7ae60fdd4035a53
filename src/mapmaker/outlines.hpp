#pragma once

#include "mapmaker/generator/dungeon.hpp"

#include <vector>

namespace coverdisc::mapmaker {

/// The corners of a closed line, with the first repeated at the end.
using Outline = std::vector<Point>;

/// Every edge between a wall and an open cell, once, joined into loops.
std::vector<Outline> trace_outlines(const Dungeon& dungeon);

} // namespace coverdisc::mapmaker
