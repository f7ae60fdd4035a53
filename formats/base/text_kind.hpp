// Telling whose text a file is, when nothing but its bytes says so.
#pragma once

#include "formats/base/bytes.hpp"

#include <optional>
#include <string>
#include <string_view>

namespace coverdisc {

enum class TextKind {
    modern,  ///< UTF-8.
    mac,     ///< Mac Roman, with CR.
    acorn,   ///< Acorn Latin-1, with LF.
    windows, ///< Windows-1252, with CR and LF.
    utf16,   ///< In either byte order.
};

/// Such as "Mac Roman".
std::string_view encoding_name(TextKind kind);

/// Without the Ctrl-Z or NUL with which CP/M, XMODEM and others filled a file's last block.
std::string_view unpadded(std::string_view text);

/// As UTF-8, without a byte order mark, and with its line ends as they were.
std::string to_utf8(ByteView bytes, TextKind kind);

struct TextGuess {
    TextKind kind = TextKind::modern;
    /// Another that would read as well, and differently.
    std::optional<TextKind> rival;
};

/// By its encoding, then by which reading makes better words, and then by its line ends. Of the
/// old machines, only `home` and Windows are thought of, if `home` is given.
TextGuess guess_text(ByteView bytes, std::optional<TextKind> home = std::nullopt);

bool looks_like_text(ByteView bytes);

/// Such as "an RTF document", for what a word processor saves when text was wanted.
std::optional<std::string_view> mistaken_for_text(ByteView bytes);

} // namespace coverdisc
