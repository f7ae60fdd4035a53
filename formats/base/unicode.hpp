// Normalisation, and character sets of 256 codes. All text is UTF-8.
#pragma once

#include "formats/base/bytes.hpp"

#include <optional>
#include <string>
#include <string_view>

namespace coverdisc::text {

/// In Unicode's form NFC, which joins each accent to its letter. Invalid UTF-8 is left as it is.
std::string composed(std::string utf8);

/// Composed and case-folded, so that spellings which differ only in those ways compare equal.
std::string folded(std::string_view utf8);

/// The ASCII character that looks most like it: `o` for `ő`, and `-` for a minus sign.
std::optional<std::uint8_t> stand_in(char32_t character);

/// `table` has the characters from code &80 onwards. Any other code is as in ISO 8859-1.
std::string from_codes(ByteView codes, std::u32string_view table);

/// With a question mark wherever `code_for` gives none.
Bytes to_codes(std::string_view utf8, std::optional<std::uint8_t> (*code_for)(char32_t));

} // namespace coverdisc::text
