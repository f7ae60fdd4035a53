#include "acorn/screen.hpp"

#include "core/flood.hpp"
#include "formats/base/text.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>

namespace coverdisc::acorn {
namespace {

Rect between(OsPoint corner, OsPoint opposite) {
    const Point a = to_pixel(corner);
    const Point b = to_pixel(opposite);
    return {std::min(a.x, b.x), std::min(a.y, b.y), std::abs(a.x - b.x) + 1,
            std::abs(a.y - b.y) + 1};
}

constexpr auto monitor_colours = [] {
    std::array<Rgba, 256> colours{};
    for (std::size_t byte = 0; byte < colours.size(); ++byte) {
        colours[byte] = Rgba::from(to_rgb(static_cast<ScreenByte>(byte)));
    }
    return colours;
}();

} // namespace

Screen::Screen(const Font& font) : font_(&font) {}

void Screen::gcol(Colour colour) {
    ((colour.colour & 128) != 0 ? background_ : foreground_) = to_byte(colour);
}

void Screen::graphics_window(OsPoint a, OsPoint b) {
    window_ = between(a, b).intersection(screen_bounds);
}

void Screen::plot_point(OsPoint at) {
    if (const Point p = to_pixel(at); window_.contains(p)) {
        memory_[p] = foreground_;
    }
}

void Screen::rectangle_fill(OsPoint a, OsPoint b) {
    memory_.fill(between(a, b).intersection(window_), foreground_);
}

void Screen::fill(OsPoint at) {
    if (foreground_ == background_) {
        return;
    }
    flood(to_pixel(at), [this](Point p) {
        const bool floods = window_.contains(p) && memory_[p] == background_;
        if (floods) {
            memory_[p] = foreground_;
        }
        return floods;
    });
}

void Screen::plot_sprite(const Pixels& sprite, OsPoint bottom_left) {
    const Point corner = to_pixel(bottom_left) - Point{0, sprite.height() - 1};
    const Rect area = sprite.bounds().moved(corner).intersection(window_);
    for (Point left = area.top_left(); left.y < area.bottom() && !area.empty(); ++left.y) {
        std::copy_n(&sprite[left - corner], area.width, &memory_[left]);
    }
}

void Screen::print(std::string_view text) {
    for (const char32_t character : text::decode(text)) {
        const Glyph& glyph = (*font_)[code_for(character)];
        const Point corner = to_pixel(cursor_);
        for_each_point(Rect::at(corner, {cell, cell}).intersection(window_), [&](Point p) {
            if ((glyph[p.y - corner.y] & (0x80 >> (p.x - corner.x))) != 0) {
                memory_[p] = foreground_;
            }
        });
        cursor_.x += cell * os_units_per_pixel;
    }
}

std::optional<Colour> Screen::point(OsPoint at) const {
    const Point p = to_pixel(at);
    return window_.contains(p) ? std::optional{to_colour(memory_[p])} : std::nullopt;
}

Image Screen::picture() const {
    Image image{screen_size};
    std::ranges::transform(memory_.cells(), image.cells().begin(), [](ScreenByte byte) {
        return monitor_colours[static_cast<std::size_t>(byte)];
    });
    return image;
}

} // namespace coverdisc::acorn
