// The 256 colours of Acorn's mode 13, under each of their three names.
#pragma once

#include "palettes/rgb.hpp"

#include <cstdint>

namespace coverdisc::mode13 {

/// A pixel as screen memory and sprites hold it. From bit 7 down: blue high, green high,
/// green low, red high, blue low, red low, and two bits of tint.
enum class ScreenByte : std::uint8_t {};

/// A colour as BASIC names it in `GCOL colour TINT tint`.
struct Colour {
    int colour = 0; ///< Two bits each of red, green and blue, red lowest.
    int tint = 0;   ///< White added to all three: 0, 64, 128 or 192.

    bool operator==(const Colour&) const = default;
};

inline constexpr Colour black{0, 0};
inline constexpr Colour white{63, 192};

/// Like the machine, ignores all but `colour AND 63` and `tint AND 192`.
constexpr ScreenByte to_byte(Colour c) {
    const int red = c.colour & 3;
    const int green = (c.colour >> 2) & 3;
    const int blue = (c.colour >> 4) & 3;
    const int tint = (c.tint >> 6) & 3;
    return static_cast<ScreenByte>(tint | (red & 1) << 2 | (blue & 1) << 3 | (red >> 1) << 4 |
                                   green << 5 | (blue >> 1) << 7);
}

constexpr Colour to_colour(ScreenByte byte) {
    const auto bit = [byte](int n) { return (static_cast<int>(byte) >> n) & 1; };
    const int red = bit(4) << 1 | bit(2);
    const int green = bit(6) << 1 | bit(5);
    const int blue = bit(7) << 1 | bit(3);
    return {red | green << 2 | blue << 4, (static_cast<int>(byte) & 3) << 6};
}

constexpr Rgb to_rgb(Colour c) {
    const auto gun = [c](int shift) { return ((c.colour >> shift) & 3) * 4 + ((c.tint >> 6) & 3); };
    return Rgb::from_nibbles(gun(0), gun(2), gun(4));
}

constexpr Rgb to_rgb(ScreenByte byte) {
    return to_rgb(to_colour(byte));
}

/// The closest that mode 13 comes to `wanted`.
Colour nearest(Rgb wanted);

} // namespace coverdisc::mode13
