// Text files as each machine keeps them, to and from UTF-8 with LF.
#pragma once

#include "formats/bytes.hpp"

#include <string>
#include <string_view>

namespace coverdisc {

enum class TextKind {
    modern, ///< UTF-8.
    mac,    ///< Mac Roman, with CR.
    acorn,  ///< Acorn Latin-1, with LF.
};

bool looks_like_text(ByteView bytes);

/// For a file that has lost its type: by its encoding, its line ends, and then its accents.
TextKind guess_text_kind(ByteView bytes);

/// Lines may end in CR, LF or both.
std::string decode_text(ByteView bytes, TextKind kind);

/// Throws InputError, with its line, for a character that the machine lacks.
Bytes encode_text(std::string_view utf8, TextKind kind, const std::string& file);

} // namespace coverdisc
