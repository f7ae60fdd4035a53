#include "mapmaker/pages/lettering.hpp"

#include "acorn/font.hpp"
#include "formats/base/text.hpp"
#include "formats/mac/mac_roman.hpp"
#include "mac/fonts.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace coverdisc::mapmaker {
namespace {

mac::Font::Glyph glyph_of(char32_t character, Style style) {
    if (style == Style::mac) {
        return mac::glyph_for(mac::built_in_fonts().system, character);
    }
    const acorn::Glyph& rows = acorn::system_font()[acorn::code_for(character)];
    mac::Font::Glyph glyph{acorn::cell, 0, Grid<std::uint8_t>{{acorn::cell, acorn::cell}}};
    for_each_point(glyph.dots.bounds(),
                   [&](Point p) { glyph.dots[p] = rows[p.y] >> (acorn::cell - 1 - p.x) & 1; });
    return glyph;
}

bool is_in_font(char32_t character, Style style) {
    return style == Style::mac
               ? mac::to_mac_roman(character).has_value()
               : acorn::code_for(character) != acorn::code_for(text::replacement_character);
}

} // namespace

Html in_period_lettering(const std::string& words, Style style) {
    const std::u32string characters = text::decode(text::printable(words));
    if (characters.empty() ||
        !std::ranges::all_of(characters, [style](char32_t c) { return is_in_font(c, style); })) {
        return words;
    }
    std::string dots;
    Size size;
    for (const char32_t character : characters) {
        const mac::Font::Glyph glyph = glyph_of(character, style);
        for_each_point(glyph.dots.bounds(), [&](Point p) {
            if (glyph.dots[p] != 0) {
                dots += fmt::format("M{} {}h1v1h-1z", size.width + glyph.left + p.x, p.y);
            }
        });
        size = {size.width + glyph.advance, std::max(size.height, glyph.dots.height())};
    }
    return html(
        R"(<svg class="lettering" aria-hidden="true" viewBox="0 0 {} {}"><path d="{}"/></svg>)"
        R"(<span class="spoken">{}</span>)",
        size.width, size.height, dots, words);
}

} // namespace coverdisc::mapmaker
