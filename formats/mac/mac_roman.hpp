// Mac Roman as it was in 1987, when &DB was the currency sign and not yet the euro.
#pragma once

#include "formats/base/bytes.hpp"

#include <optional>
#include <string>
#include <string_view>

namespace coverdisc::mac {

std::string from_mac_roman(ByteView bytes);

std::optional<std::uint8_t> to_mac_roman(char32_t character);
/// The character's own code, or else that of the ASCII character that looks most like it.
std::optional<std::uint8_t> nearest_mac_roman(char32_t character);
/// A character that has nothing like it in Mac Roman becomes a question mark.
Bytes to_mac_roman(std::string_view utf8);

} // namespace coverdisc::mac
