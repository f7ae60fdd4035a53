#pragma once

#include "formats/riscos/sprite.hpp"

namespace coverdisc::riscos {

/// A sprite file with new pixels in one 8-bit sprite, which SpriteFile must be able to read. No
/// other byte changes, unless the size has: then that sprite alone loses its palette and mask.
Bytes repaint_sprite(ByteView file, std::size_t index, const Grid<mode13::ScreenByte>& pixels);

} // namespace coverdisc::riscos
