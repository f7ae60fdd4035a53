// Values as people type them, in options, scripts, dialogues and files. Spaces round them are
// ignored, and so is letter case.
#pragma once

#include "formats/base/geometry.hpp"
#include "formats/base/text.hpp"

namespace coverdisc::typed {

/// Without spaces or a plus sign, and with a word processor's dash as a minus.
std::string plain_digits(std::string_view given);

template <std::integral Number>
std::optional<Number> number(std::string_view given) {
    // Nearly all are plain already, and an adventure has three for every room.
    const auto plain = text::to_number<Number>(given);
    return plain ? plain : text::to_number<Number>(plain_digits(given));
}

/// True, yes, y, on or 1, and their opposites.
std::optional<bool> boolean(std::string_view given);

/// "80x50", with x, × or * between.
std::optional<Size> size(std::string_view given);

/// Without the straight or curly quotes that it is in, if it is in any.
std::string_view unquoted(std::string_view given);

} // namespace coverdisc::typed
