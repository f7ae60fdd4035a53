#pragma once

#include "formats/modern/indexed_png.hpp"
#include "mapmaker/pictures/styles.hpp"

namespace coverdisc::mapmaker {

/// The whole map, with cells of `cell_size` pixels, made from those of `largest_cell`. The zoom
/// and the window of `view` are not used.
IndexedImage enlarged_map(const Dungeon& dungeon, View view, int cell_size, Style style);

} // namespace coverdisc::mapmaker
