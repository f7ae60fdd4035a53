#include "formats/plain_text.hpp"

#include "formats/findings.hpp"
#include "formats/mac/mac_roman.hpp"
#include "formats/riscos/latin1.hpp"
#include "formats/text.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace coverdisc {
namespace {

constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";

/// How many of its characters are the ones that Western European text mostly adds to ASCII.
std::ptrdiff_t likelihood(const std::string& utf8) {
    constexpr std::u32string_view usual = U"àáâäçèéêëíîïñóôöùúûüß£©“”‘’–—…•";
    return std::ranges::count_if(text::decode(utf8), [&](char32_t character) {
        return usual.find(character) != std::u32string_view::npos;
    });
}

/// Acorn Latin-1 gives three codes no meaning. Unicode's controls stand in, so that none is lost.
bool is_spare_acorn_code(char32_t code) {
    return code == 0x83 || code == 0x84 || code == 0x87;
}

std::string from_acorn(ByteView bytes) {
    std::u32string characters = text::decode(riscos::from_latin1(bytes));
    for (std::size_t i = 0; i < bytes.size(); ++i) {
        characters[i] = is_spare_acorn_code(bytes[i]) ? bytes[i] : characters[i];
    }
    return text::encode(characters);
}

std::optional<std::uint8_t> to_code(char32_t character, TextKind kind) {
    if (kind == TextKind::mac) {
        // In 1998 the euro took the place of the currency sign.
        return mac::to_mac_roman(character == '\n' ? U'\r' : character == U'€' ? U'¤' : character);
    }
    return is_spare_acorn_code(character) ? static_cast<std::uint8_t>(character)
                                          : riscos::to_latin1(character);
}

} // namespace

bool looks_like_text(ByteView bytes) {
    const auto controls = std::ranges::count_if(
        bytes, [](int code) { return code < ' ' && (code < '\t' || code > '\r'); });
    // An archive of text is mostly text, but not in its header.
    const ByteView start = bytes.first(std::min<std::size_t>(bytes.size() / 2, 16));
    return controls <= 1 + std::ssize(bytes) / 50 && std::ranges::count(start, 0) == 0;
}

TextKind guess_text_kind(ByteView bytes) {
    const bool has_cr = std::ranges::count(bytes, '\r') > 0;
    const bool has_lf = std::ranges::count(bytes, '\n') > 0;
    const bool is_ascii = std::ranges::all_of(bytes, [](int code) { return code < 0x80; });
    if (text::is_utf8(text::view_of(bytes))) {
        return is_ascii && has_cr && !has_lf ? TextKind::mac : TextKind::modern;
    }
    if (has_cr != has_lf) {
        return has_cr ? TextKind::mac : TextKind::acorn;
    }
    return likelihood(mac::from_mac_roman(bytes)) > likelihood(riscos::from_latin1(bytes))
               ? TextKind::mac
               : TextKind::acorn;
}

std::string decode_text(ByteView bytes, TextKind kind) {
    const std::string raw = kind == TextKind::mac     ? mac::from_mac_roman(bytes)
                            : kind == TextKind::acorn ? from_acorn(bytes)
                                                      : to_string(bytes);
    std::string utf8;
    for (std::size_t i = raw.starts_with(byte_order_mark) ? byte_order_mark.size() : 0;
         i < raw.size(); ++i) {
        if (raw[i] != '\n' || i == 0 || raw[i - 1] != '\r') {
            utf8 += raw[i] == '\r' ? '\n' : raw[i];
        }
    }
    return utf8;
}

Bytes encode_text(std::string_view utf8, TextKind kind, const std::string& file) {
    if (kind == TextKind::modern) {
        return to_bytes(utf8);
    }
    Bytes codes;
    for (int line = 1; !utf8.empty();) {
        const char32_t character = text::take_character(utf8);
        const auto code = to_code(character, kind);
        if (!code) {
            throw InputError(file, fmt::format("line {}", line),
                             fmt::format("{} has no '{}' (U+{:04X})",
                                         kind == TextKind::mac ? "Mac Roman" : "Acorn Latin-1",
                                         text::encode({&character, 1}), std::uint32_t{character}));
        }
        codes.push_back(*code);
        line += character == '\n' ? 1 : 0;
    }
    return codes;
}

} // namespace coverdisc
