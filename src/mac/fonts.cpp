#include "mac/fonts.hpp"

#include "formats/findings.hpp"
#include "formats/mac/font_file.hpp"
#include "formats/mac/mac_roman.hpp"
#include "formats/text.hpp"
#include "roms-free/roms.hpp"

#include <algorithm>
#include <cstdlib>

namespace coverdisc::mac {
namespace {

constexpr int system_size = 12;
constexpr int console_size = 9;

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

void load_fonts(Fonts& fonts, ByteView bytes, const std::string& file) {
    const std::vector<FontEntry> entries = list_fonts(bytes, file);
    if (entries.empty()) {
        throw InputError(file, "",
                         "it has no bitmap font: no FONT or NFNT resource that can be read");
    }
    const auto load = [&](Font& font, const FontEntry& entry) {
        // The ROM's Chicago had the command sign and the tick; a copy on disc may not.
        Font loaded = read_font(entry.resource, file + ", font " + entry.family);
        for (std::size_t code = 0; code < ' '; ++code) {
            if (!loaded.glyphs[code] && loaded.ascent == font.ascent) {
                loaded.glyphs[code] = font.glyphs[code];
            }
        }
        font = std::move(loaded);
    };
    bool has_either = false;
    for (const FontEntry& entry : entries) {
        const bool is_system = entry.family == "Chicago" && entry.size == system_size;
        if (is_system || (entry.family == "Monaco" && entry.size == console_size)) {
            load(is_system ? fonts.system : fonts.console, entry);
            has_either = true;
        }
    }
    if (!has_either) {
        load(fonts.console, std::ranges::min(entries, {}, [](const FontEntry& entry) {
                 return std::abs(entry.size - console_size);
             }));
    }
}

const Font::Glyph& glyph_for(const Font& font, char32_t character) {
    return font.glyph(to_mac_roman(character));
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
