// Text files as each machine keeps them, to and from UTF-8.
#pragma once

#include "formats/base/text_kind.hpp"

namespace coverdisc {

/// With LF, whether its lines ended in CR, LF or both. Nothing else is changed.
std::string decode_text(ByteView bytes, TextKind kind);

/// Throws InputError, with its line, for a character that the machine lacks. `kind` is modern, mac
/// or acorn.
Bytes encode_text(std::string_view utf8, TextKind kind, const std::string& file);

/// How every file that people type is read: as UTF-8, without a byte order mark or padding, and
/// with its line ends as they were. Throws InputError if it is a word processor's document.
std::string read_typed_text(ByteView bytes, const std::string& file,
                            std::optional<TextKind> kind = std::nullopt);

} // namespace coverdisc
