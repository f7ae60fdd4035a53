#pragma once

#include "formats/riscos/bbc_font.hpp"

#include <array>
#include <cstdint>

namespace coverdisc::acorn {

/// Every character is this many pixels wide, and as many high.
inline constexpr int cell = 8;

using riscos::Glyph;
/// Indexed by Acorn Latin-1 code.
using Font = std::array<Glyph, 256>;

/// coverdisc's own, from roms-free/acorn/system-font.txt.
const Font& system_font();

/// The code that draws `character`: a hollow box if Acorn Latin-1 lacks it.
std::uint8_t code_for(char32_t character);

} // namespace coverdisc::acorn
