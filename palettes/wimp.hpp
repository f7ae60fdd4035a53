#pragma once

#include "palettes/rgb.hpp"

#include <array>

namespace coverdisc::wimp {

/// The sixteen colours of the RISC OS desktop: eight greys from white to black, then dark blue,
/// yellow, green, red, cream, olive, orange and light blue.
inline constexpr std::array<Rgb, 16> palette{
    Rgb::from_hex(0xFFFFFF), Rgb::from_hex(0xDDDDDD), Rgb::from_hex(0xBBBBBB),
    Rgb::from_hex(0x999999), Rgb::from_hex(0x777777), Rgb::from_hex(0x555555),
    Rgb::from_hex(0x333333), Rgb::from_hex(0x000000), Rgb::from_hex(0x004499),
    Rgb::from_hex(0xEEEE00), Rgb::from_hex(0x00CC00), Rgb::from_hex(0xDD0000),
    Rgb::from_hex(0xEEEEBB), Rgb::from_hex(0x558800), Rgb::from_hex(0xFFBB00),
    Rgb::from_hex(0x00BBFF)};

} // namespace coverdisc::wimp
