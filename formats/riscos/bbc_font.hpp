// Font files (type &FF7): the VDU 23 commands that define characters, one after another.
#pragma once

#include "formats/base/bytes.hpp"

#include <array>
#include <map>
#include <string>

namespace coverdisc::riscos {

/// A byte to a row, top row first, with bit 7 on the left.
using Glyph = std::array<std::uint8_t, 8>;

bool looks_like_bbc_font(ByteView bytes);

/// By character code. A file may define any of them.
std::map<std::uint8_t, Glyph> read_bbc_font(ByteView bytes, const std::string& file);

} // namespace coverdisc::riscos
