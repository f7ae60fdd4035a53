#pragma once

#include <cstdint>

namespace coverdisc {

struct Rgb {
    std::uint8_t red = 0;
    std::uint8_t green = 0;
    std::uint8_t blue = 0;

    /// From 0xRRGGBB.
    static constexpr Rgb from_hex(std::uint32_t hex) {
        return {static_cast<std::uint8_t>(hex >> 16), static_cast<std::uint8_t>(hex >> 8),
                static_cast<std::uint8_t>(hex)};
    }

    /// From four-bit guns, which is all that the Archimedes' video chip had.
    static constexpr Rgb from_nibbles(int red, int green, int blue) {
        return {static_cast<std::uint8_t>(red * 17), static_cast<std::uint8_t>(green * 17),
                static_cast<std::uint8_t>(blue * 17)};
    }

    /// Brightness as the eye has it, from 0 to 255 (ITU-R BT.601 weights).
    constexpr int luma() const { return (299 * red + 587 * green + 114 * blue) / 1000; }

    bool operator==(const Rgb&) const = default;
};

} // namespace coverdisc
