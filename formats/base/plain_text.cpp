#include "formats/base/plain_text.hpp"

#include "formats/base/findings.hpp"
#include "formats/base/text.hpp"
#include "formats/base/unicode.hpp"
#include "formats/mac/mac_roman.hpp"
#include "formats/riscos/latin1.hpp"

#include <fmt/core.h>

namespace coverdisc {
namespace {

std::optional<std::uint8_t> to_code(char32_t character, TextKind kind) {
    if (kind == TextKind::mac) {
        // In 1998 the euro took the place of the currency sign.
        return mac::to_mac_roman(character == '\n' ? U'\r' : character == U'€' ? U'¤' : character);
    }
    const bool is_spare_code = character == 0x83 || character == 0x84 || character == 0x87;
    return is_spare_code ? static_cast<std::uint8_t>(character) : riscos::to_latin1(character);
}

} // namespace

std::string decode_text(ByteView bytes, TextKind kind) {
    const std::string raw = to_utf8(bytes, kind);
    std::string utf8;
    for (std::size_t i = 0; i < raw.size(); ++i) {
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
    int line = 1;
    for (const char32_t character : text::decode(text::composed(std::string{utf8}))) {
        const auto code = to_code(character, kind);
        if (!code) {
            throw InputError(file, fmt::format("line {}", line),
                             fmt::format("{} has no '{}' (U+{:04X})", encoding_name(kind),
                                         text::encode({&character, 1}), std::uint32_t{character}));
        }
        codes.push_back(*code);
        line += character == '\n' ? 1 : 0;
    }
    return codes;
}

std::string read_typed_text(ByteView bytes, const std::string& file, std::optional<TextKind> kind) {
    if (const auto document = mistaken_for_text(bytes)) {
        throw InputError(file, "",
                         fmt::format("it is {}; save it as plain text, in UTF-8", *document));
    }
    std::string utf8 = to_utf8(bytes, kind ? *kind : guess_text(bytes, TextKind::mac).kind);
    utf8.resize(unpadded(utf8).size());
    return utf8;
}

} // namespace coverdisc
