#include "mac/screen.hpp"

#include "formats/text.hpp"

#include <algorithm>
#include <bit>

namespace coverdisc::mac {

Screen::Screen(const Fonts& fonts) : fonts_(&fonts), memory_(byte_at({0, screen_size.height})) {}

void Screen::transfer(std::size_t byte, unsigned source, unsigned mask, Mode mode) {
    const unsigned old = memory_[byte];
    const unsigned ink = source & mask;
    const unsigned kept = mode == Mode::copy ? old & ~mask : old;
    memory_[byte] = static_cast<std::uint8_t>(mode == Mode::invert  ? old ^ ink
                                              : mode == Mode::erase ? old & ~ink
                                                                    : kept | ink);
}

void Screen::fill(Rect area, const Pattern& pattern, Mode mode) {
    area = area.intersection(clip_);
    for (int y = area.y; y < area.bottom() && !area.empty(); ++y) {
        const unsigned source =
            std::rotr(pattern[(y - pattern_origin_.y) & 7], pattern_origin_.x & 7);
        for (int x = area.x & ~7; x < area.right(); x += 8) {
            const unsigned from_left = 0xFFU >> std::max(0, area.x - x);
            const unsigned from_right = 0xFFU << std::max(0, x + 8 - area.right());
            transfer(byte_at({x, y}), source, from_left & from_right, mode);
        }
    }
}

void Screen::frame(Rect area) {
    paint({area.x, area.y, area.width, 1});
    paint({area.x, area.bottom() - 1, area.width, 1});
    paint({area.x, area.y, 1, area.height});
    paint({area.right() - 1, area.y, 1, area.height});
}

void Screen::box(Rect area) {
    erase(area);
    frame(area);
}

void Screen::fill_rounded(Rect area, Insets insets, Mode mode) {
    for (int row = 0; row < area.height; ++row) {
        const int from_end = std::min(row, area.height - 1 - row);
        const int inset = from_end < std::ssize(insets) ? insets[from_end] : 0;
        fill({area.x + inset, area.y + row, area.width - 2 * inset, 1}, patterns::black, mode);
    }
}

void Screen::copy_bits(Point top_left, const Bits& bits, Mode mode) {
    for_each_point(bits.bounds().moved(top_left).intersection(clip_), [&](Point p) {
        transfer(byte_at(p), bits[p - top_left] != 0 ? 0xFF : 0, 0x80U >> (p.x & 7), mode);
    });
}

void Screen::draw_character(Point pen, char32_t character, const Font& font) {
    const Font::Glyph& glyph = glyph_for(font, character);
    copy_bits(pen + Point{glyph.left, -font.ascent}, glyph.dots, Mode::paint);
}

int Screen::draw_string(Point pen, std::string_view text, const Font& font) {
    int width = 0;
    for (const char32_t character : text::decode(text)) {
        draw_character(pen + Point{width, 0}, character, font);
        width += glyph_for(font, character).advance;
    }
    return width;
}

Image Screen::picture() const {
    static constexpr auto eight_pixels = [] {
        std::array<std::array<Rgba, 8>, 256> table{};
        for_each_point({0, 0, 8, 256}, [&](Point p) {
            table[p.y][p.x] = Rgba::from(Rgb::from_hex((p.y & (0x80 >> p.x)) != 0 ? 0 : 0xFFFFFF));
        });
        return table;
    }();
    Image image{screen_size};
    auto pixel = image.cells().begin();
    for (const std::uint8_t byte : memory_) {
        pixel = std::copy(eight_pixels[byte].begin(), eight_pixels[byte].end(), pixel);
    }
    return image;
}

} // namespace coverdisc::mac
