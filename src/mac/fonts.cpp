#include "mac/fonts.hpp"

#include "formats/base/text.hpp"
#include "formats/mac/mac_roman.hpp"
#include "roms-free/roms.hpp"

namespace coverdisc::mac {
namespace {

/// Each picture is as wide as its character's advance.
Font from_art(std::string_view path, Font font) {
    for (const auto& [name, art] : roms::art(path)) {
        const auto code = text::to_number<std::uint8_t>(name, 16);
        Font::Glyph& glyph = code ? font.glyphs[*code].emplace(Font::Glyph{}) : font.missing;
        glyph = {art.width(), 0, to_bits(art)};
    }
    return font;
}

} // namespace

const Fonts& built_in_fonts() {
    static const Fonts fonts{
        from_art("mac/system-font.txt", {.ascent = 12, .descent = 3, .leading = 1}),
        from_art("mac/console-font.txt", {.ascent = 9, .descent = 2})};
    return fonts;
}

const Font::Glyph& glyph_for(const Font& font, char32_t character) {
    return font.glyph(nearest_mac_roman(character));
}

int string_width(const Font& font, std::string_view text) {
    int width = 0;
    for (const char32_t character : text::decode(text)) {
        width += glyph_for(font, character).advance;
    }
    return width;
}

std::string shortened(const Font& font, std::string_view text, int width) {
    if (string_width(font, text) <= width) {
        return std::string{text};
    }
    std::u32string kept;
    width -= string_width(font, "…");
    for (const char32_t character : text::decode(text)) {
        if ((width -= glyph_for(font, character).advance) < 0) {
            break;
        }
        kept += character;
    }
    return text::encode(kept) + "…";
}

} // namespace coverdisc::mac
