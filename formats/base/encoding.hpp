// The character encodings of text files, to and from UTF-8.
#pragma once

#include "formats/base/bytes.hpp"

#include <string>
#include <string_view>

namespace coverdisc {

enum class Encoding { utf8, utf16, mac, acorn, windows };

/// Such as "Mac Roman".
std::string_view encoding_name(Encoding encoding);

/// Drops a byte order mark, and leaves line ends as they are. UTF-8 is not checked.
std::string to_utf8(ByteView bytes, Encoding encoding);

/// Text with LF as a file in UTF-8, in Mac Roman with CR, or in Acorn Latin-1. Throws InputError,
/// with its line, for a character that the encoding lacks.
Bytes encode_text(std::string_view utf8, Encoding encoding, const std::string& file);

/// Without the Ctrl-Z or NUL with which CP/M, XMODEM and others filled a file's last block.
std::string_view unpadded(std::string_view text);

} // namespace coverdisc
