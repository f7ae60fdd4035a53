#pragma once

#include "formats/base/grid.hpp"
#include "palettes/rgb.hpp"

#include <cstdint>

namespace coverdisc {

struct Rgba {
    std::uint8_t red = 0;
    std::uint8_t green = 0;
    std::uint8_t blue = 0;
    std::uint8_t alpha = 0;

    static constexpr Rgba from(Rgb colour, std::uint8_t alpha = 255) {
        return alpha == 0 ? Rgba{} : Rgba{colour.red, colour.green, colour.blue, alpha};
    }

    bool operator==(const Rgba&) const = default;
};

/// A picture in today's terms, for a window or a PNG file.
using Image = Grid<Rgba>;

} // namespace coverdisc
