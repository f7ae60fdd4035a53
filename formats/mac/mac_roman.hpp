// Mac Roman as it was in 1987, when &DB was the currency sign and not yet the euro.
#pragma once

#include "formats/bytes.hpp"

#include <optional>
#include <string>
#include <string_view>

namespace coverdisc::mac {

std::string from_mac_roman(ByteView bytes);

std::optional<std::uint8_t> to_mac_roman(char32_t character);
/// A character that Mac Roman lacks becomes a question mark.
Bytes to_mac_roman(std::string_view utf8);

/// A text file as UTF-8. It is taken to be Mac Roman unless it is valid UTF-8 already, which Mac
/// Roman with accents in it almost never is.
std::string read_text(ByteView bytes);

} // namespace coverdisc::mac
