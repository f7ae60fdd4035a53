// What needs Unicode's tables. All text is UTF-8.
#pragma once

#include "formats/base/bytes.hpp"

#include <optional>
#include <string>
#include <string_view>

namespace coverdisc::text {

/// With each accent joined to its letter, where Unicode has a character for the pair.
std::string composed(std::string utf8);

/// The same for any two spellings that differ only in letter case, or in how accents are joined.
std::u32string folded(std::string_view utf8);

/// The ASCII character that looks most like it: `o` for `ő`, and `-` for a minus sign.
std::optional<std::uint8_t> stand_in(char32_t character);

/// In an alphabet of 256 codes, with a question mark wherever `code_for` gives none.
Bytes to_codes(std::string_view utf8, std::optional<std::uint8_t> (*code_for)(char32_t));

} // namespace coverdisc::text
