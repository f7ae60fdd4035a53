// For pictures too large to hold as an Image, which has four bytes to a pixel.
#pragma once

#include "formats/base/bytes.hpp"
#include "formats/base/grid.hpp"
#include "palettes/rgb.hpp"

#include <cstdint>
#include <vector>

namespace coverdisc {

struct IndexedImage {
    Grid<std::uint8_t> pixels;
    std::vector<Rgb> palette;
};

Bytes write_indexed_png(const IndexedImage& image);

} // namespace coverdisc
