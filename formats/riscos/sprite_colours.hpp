// How a sprite's pixel values become colours, and the other way about.
#pragma once

#include "formats/base/image.hpp"
#include "formats/riscos/sprite.hpp"
#include "palettes/mode13.hpp"

namespace coverdisc::riscos {

/// As !Paint shows it: through its palette and its mask.
Image to_image(const Sprite& sprite);

/// As a plain plot in mode 13 shows an 8-bit sprite: palette and mask are ignored.
Grid<mode13::ScreenByte> to_screen_bytes(const Sprite& sprite);

/// Transparency is ignored.
Grid<mode13::ScreenByte> nearest_screen_bytes(const Image& image);
Image to_image(const Grid<mode13::ScreenByte>& bytes);

} // namespace coverdisc::riscos
