// FTP, mail programs and Git change a binary file's bytes when they take it for text.
#pragma once

#include "formats/base/bytes.hpp"

#include <functional>
#include <string>
#include <string_view>

namespace coverdisc::riscos {

/// For the end of a message about a fault that such a transfer could have caused.
inline constexpr std::string_view transfer_hint =
    "if it was copied as text (by FTP, mail or Git), copy it again in binary mode";

/// For a file that is not sound. Throws InputError if every LF, or every CR, has become CRLF, and
/// undoing that gives bytes that `is_sound`.
void refuse_expanded_line_ends(ByteView bytes, const std::string& file,
                               const std::function<bool(ByteView)>& is_sound);

} // namespace coverdisc::riscos
