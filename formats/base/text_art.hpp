// Pictures typed as text, which is how fonts, pointers and icons are kept in roms-free/:
//
//     ; a comment
//     : plus minus
//     .#. ...
//     ### ###
//     .#. ...
//
// A line that starts with a colon names the pictures that stand side by side below it.
#pragma once

#include "formats/base/image.hpp"

#include <functional>
#include <map>
#include <string>
#include <string_view>

namespace coverdisc {

/// Each cell is `clear_ink` or a character that stands for a colour.
using Art = Grid<char>;
inline constexpr char clear_ink = '.';

using ArtSheet = std::map<std::string, Art, std::less<>>;

ArtSheet read_text_art(std::string_view text, const std::string& file);

/// 1 wherever there is any ink.
Grid<std::uint8_t> to_bits(const Art& art);

/// Clear wherever there is none of these inks.
Image to_image(const Art& art, const std::map<char, Rgb>& inks);

} // namespace coverdisc
