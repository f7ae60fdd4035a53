// A map in each machine's own terms: `in_mac_style(ink_map(dungeon, view))`.
#pragma once

#include "formats/base/image.hpp"
#include "mapmaker/pictures/inking.hpp"
#include "palettes/mode13.hpp"

#include <cstdint>

namespace coverdisc::mapmaker {

enum class Style { mac, acorn };

/// In patterns. 1 is black.
Grid<std::uint8_t> in_mac_style(const Inking& inking);

/// In colours and tints.
Grid<mode13::ScreenByte> in_acorn_style(const Inking& inking);

/// For drawing without pixels: each of the Mac's patterns is the grey that it makes.
Rgb flat_colour(Ink ink, Style style);

Image to_image(const Inking& inking, Style style);

} // namespace coverdisc::mapmaker
