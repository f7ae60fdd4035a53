#pragma once

#include "formats/modern/indexed_png.hpp"
#include "mapmaker/pictures/styles.hpp"

namespace coverdisc::mapmaker {

/// The whole map, with cells of `cell_size` pixels, which is more than `largest_cell`.
IndexedImage enlarged_map(const Dungeon& dungeon, int cell_size, Style style,
                          bool marks_first_room);

} // namespace coverdisc::mapmaker
