#pragma once

#include <array>
#include <cstdint>

namespace coverdisc::acorn {

/// Every character is this many pixels wide, and as many high.
inline constexpr int cell = 8;

/// A byte to a row, top row first, with bit 7 on the left.
using Glyph = std::array<std::uint8_t, cell>;
/// Indexed by Acorn Latin-1 code.
using Font = std::array<Glyph, 256>;

/// coverdisc's own, from roms-free/acorn/system-font.txt.
const Font& system_font();

/// The code that draws `character`: a hollow box if Acorn Latin-1 lacks it.
std::uint8_t code_for(char32_t character);

} // namespace coverdisc::acorn
