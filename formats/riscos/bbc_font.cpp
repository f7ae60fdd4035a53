#include "formats/riscos/bbc_font.hpp"

#include "formats/base/reader.hpp"

#include <algorithm>

namespace coverdisc::riscos {
namespace {
constexpr std::uint8_t define_character = 23;
}

bool looks_like_bbc_font(ByteView bytes) {
    constexpr std::size_t record_size = 2 + Glyph{}.size();
    for (std::size_t at = 0; at < bytes.size(); at += record_size) {
        if (bytes[at] != define_character) {
            return false;
        }
    }
    return bytes.size() >= record_size;
}

std::map<std::uint8_t, Glyph> read_bbc_font(ByteView bytes, const std::string& file) {
    std::map<std::uint8_t, Glyph> glyphs;
    for (Reader in{bytes, file}; in.remaining() > 0;) {
        if (in.u8("a character") != define_character) {
            in.fail_at(in.offset() - 1, "expected a VDU 23, which starts each character of a font");
        }
        const std::uint8_t code = in.u8("a character's code");
        const ByteView rows = in.bytes(Glyph{}.size(), "a character's rows");
        // Lower codes make it some other command of the same length.
        if (code >= ' ') {
            std::ranges::copy(rows, glyphs[code].begin());
        }
    }
    return glyphs;
}

} // namespace coverdisc::riscos
