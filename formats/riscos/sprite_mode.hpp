#pragma once

#include "formats/base/geometry.hpp"

#include <cstdint>
#include <optional>

namespace coverdisc::riscos {

/// What a sprite's mode word says about its pixels.
struct SpriteMode {
    enum class Colours { palette, rgb_555, rgb_565, rgb_888, cmyk };

    int bits_per_pixel = 0;
    Colours colours = Colours::palette;
    Size dots_per_inch;
};

/// Otherwise it is a mode word of RISC OS 3.5.
constexpr bool is_mode_number(std::uint32_t mode) {
    return mode < 256;
}

/// Nothing for a text mode, or one whose depth only its own machine knew.
std::optional<SpriteMode> find_mode(std::uint32_t mode);

} // namespace coverdisc::riscos
