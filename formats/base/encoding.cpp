#include "formats/base/encoding.hpp"

#include "formats/base/findings.hpp"
#include "formats/base/text.hpp"
#include "formats/base/unicode.hpp"
#include "formats/mac/mac_roman.hpp"
#include "formats/riscos/latin1.hpp"

#include <fmt/core.h>

#include <array>

namespace coverdisc {
namespace {

/// &80 to &9F. As in web browsers, the five unused codes stand for the controls of those numbers.
constexpr std::u32string_view windows_characters = U"€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8DŽ\x8F"
                                                   U"\x90‘’“”•–—˜™š›œ\x9DžŸ";
static_assert(windows_characters.size() == 32);

std::string from_utf16(ByteView bytes) {
    // Without a mark, the order is that in which the first character is ASCII.
    const std::string_view raw = text::view_of(bytes);
    const std::size_t high = raw.starts_with("\xFE\xFF") || raw.starts_with('\0') ? 0 : 1;
    const auto unit = [&](std::size_t at) -> char32_t {
        return at + 1 < bytes.size() ? bytes[at + high] << 8 | bytes[at + 1 - high] : 0;
    };
    std::u32string characters;
    // Padding was added a byte at a time, so it must go before bytes are paired.
    for (std::size_t at = 0, end = unpadded(raw).size(); at < end; at += 2) {
        char32_t character = unit(at);
        if (character >> 10 == 0xD800 >> 10 && unit(at + 2) >> 10 == 0xDC00 >> 10) {
            at += 2;
            character = 0x10000 + ((character & 0x3FF) << 10 | (unit(at) & 0x3FF));
        } else if (character >> 11 == 0xD800 >> 11) {
            character = text::replacement_character;
        }
        characters += character;
    }
    return text::encode(characters);
}

std::optional<std::uint8_t> to_code(char32_t character, Encoding encoding) {
    if (encoding == Encoding::acorn) {
        return riscos::to_latin1(character);
    }
    if (character == U'\n') {
        return '\r';
    }
    // In 1998 the euro took the place of the currency sign.
    return mac::to_mac_roman(character == U'€' ? U'¤' : character);
}

} // namespace

std::string_view encoding_name(Encoding encoding) {
    constexpr std::array names{"UTF-8", "UTF-16", "Mac Roman", "Acorn Latin-1", "Windows-1252"};
    return names.at(static_cast<std::size_t>(encoding));
}

std::string to_utf8(ByteView bytes, Encoding encoding) {
    if (encoding == Encoding::mac) {
        return mac::from_mac_roman(bytes);
    }
    if (encoding == Encoding::acorn) {
        return riscos::from_latin1_exactly(bytes);
    }
    if (encoding == Encoding::windows) {
        return text::from_codes(bytes, windows_characters);
    }
    std::string utf8 = encoding == Encoding::utf16 ? from_utf16(bytes) : to_string(bytes);
    if (utf8.starts_with(text::byte_order_mark)) {
        utf8.erase(0, text::byte_order_mark.size());
    }
    return utf8;
}

Bytes encode_text(std::string_view utf8, Encoding encoding, const std::string& file) {
    if (encoding == Encoding::utf8) {
        return to_bytes(utf8);
    }
    Bytes codes;
    int line = 1;
    for (const char32_t character : text::decode(text::composed(std::string{utf8}))) {
        const auto code = to_code(character, encoding);
        if (!code) {
            throw InputError(file, fmt::format("line {}", line),
                             fmt::format("{} has no '{}' (U+{:04X})", encoding_name(encoding),
                                         text::encode({&character, 1}), std::uint32_t{character}));
        }
        codes.push_back(*code);
        if (character == U'\n') {
            ++line;
        }
    }
    return codes;
}

std::string_view unpadded(std::string_view text) {
    return text.substr(0, text.find_last_not_of(std::string_view{"\x1A\0", 2}) + 1);
}

} // namespace coverdisc
