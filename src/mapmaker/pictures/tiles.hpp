#pragma once

#include "formats/grid.hpp"
#include "mapmaker/pictures/ink.hpp"

#include <optional>
#include <string_view>

namespace coverdisc::mapmaker {

/// Empty where the ground shows through.
using Tile = Grid<std::optional<Ink>>;

/// A picture from roms-free/mapmaker/tiles.txt, `size` pixels square.
Tile make_tile(std::string_view name, int size);

/// Rows become columns, so that a doorway leads across the map.
Tile turned(const Tile& tile);

} // namespace coverdisc::mapmaker
