#include "formats/mac/font.hpp"

#include "formats/base/reader.hpp"

#include <fmt/core.h>

#include <vector>

namespace coverdisc::mac {
namespace {

constexpr std::size_t widths_offset_field = 16;
constexpr int depth_bits = 0x000C;
constexpr int no_glyph = 0xFF;

/// All the glyphs side by side, a bit to a dot.
struct Strike {
    ByteView bits;
    int row_bytes = 0;
    int height = 0;

    Grid<std::uint8_t> cut(int left, int right) const {
        Grid<std::uint8_t> dots{{right - left, height}};
        for_each_point(dots.bounds(), [&](Point p) {
            const int x = left + p.x;
            dots[p] = (bits[p.y * row_bytes + x / 8] >> (7 - x % 8)) & 1;
        });
        return dots;
    }
};

} // namespace

Font read_font(ByteView resource, const std::string& file) {
    Reader in{resource, file};
    std::array<int, 13> header{};
    for (int& field : header) {
        field = in.u16_be("the font's header");
    }
    const auto [type, first, last, widest, kern, unused, box_width, height, widths_offset, ascent,
                descent, leading, row_words] = header;
    if ((type & depth_bits) != 0) {
        in.fail_at(0, "the font has more than one bit to a pixel");
    }
    if (first > last || last > 255 || height > 255) {
        in.fail_at(
            2, fmt::format("a font cannot have characters {} to {}, {} high", first, last, height));
    }

    const Strike strike{in.bytes(2UL * row_words * height, "the font's image"), 2 * row_words,
                        height};
    // After the last character comes the glyph that stands in for missing ones.
    const int count = last - first + 2;
    std::vector<int> columns(count + 1);
    for (int& column : columns) {
        column = in.u16_be("the font's table of columns");
    }

    Font font{static_cast<std::int16_t>(ascent), static_cast<std::int16_t>(descent),
              static_cast<std::int16_t>(leading)};
    in.seek(widths_offset_field + 2UL * widths_offset, "the font's table of widths");
    for (int i = 0; i < count; ++i) {
        const int offset = in.u8("the font's table of widths");
        const int advance = in.u8("the font's table of widths");
        if (offset == no_glyph && advance == no_glyph) {
            continue;
        }
        if (columns[i] > columns[i + 1] || columns[i + 1] > 8 * strike.row_bytes) {
            in.fail_at(in.offset() - 2,
                       fmt::format("character {} lies outside the font's image", first + i));
        }
        Font::Glyph& glyph =
            i + 1 < count ? font.glyphs[first + i].emplace(Font::Glyph{}) : font.missing;
        glyph = {advance, static_cast<std::int16_t>(kern) + offset,
                 strike.cut(columns[i], columns[i + 1])};
    }
    return font;
}

} // namespace coverdisc::mac
