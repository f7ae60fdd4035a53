// Acorn Latin-1: ISO 8859-1, with letters, arrows and punctuation of Acorn's own at &80 to &9F.
#pragma once

#include "formats/base/bytes.hpp"

#include <optional>
#include <string>
#include <string_view>

namespace coverdisc::riscos {

/// The three codes that have no agreed meaning become U+FFFD.
std::string from_latin1(ByteView bytes);
/// They become the control characters of those numbers instead, so that they can be written back.
std::string from_latin1_exactly(ByteView bytes);

std::optional<std::uint8_t> to_latin1(char32_t character);

/// The character's own code, or else that of the ASCII character that looks most like it.
std::optional<std::uint8_t> nearest_latin1(char32_t character);

/// A character that has nothing like it in Acorn Latin-1 becomes a question mark.
Bytes to_latin1(std::string_view utf8);

} // namespace coverdisc::riscos
