#include "mapmaker/pictures/styles.hpp"

#include <bit>

namespace coverdisc::mapmaker {
namespace {

/// QuickDraw's eight rows of eight bits, the top row in the highest byte.
enum class Pattern : std::uint64_t {
    white = 0,
    black = 0xFFFF'FFFF'FFFF'FFFF,
    grey = 0xAA55'AA55'AA55'AA55,
    dark_grey = 0x77DD'77DD'77DD'77DD,
    stipple = 0x0044'0000'0011'0000,
    stripes = 0x1122'4488'1122'4488,
};

constexpr bool is_black(Pattern pattern, Point pixel) {
    return (static_cast<std::uint64_t>(pattern) >> (63 - (pixel.y & 7) * 8 - (pixel.x & 7)) & 1) !=
           0;
}

struct Look {
    Pattern pattern;
    mode13::Colour colour;
};

/// Red, green and blue from 0 to 3, and as many steps of tint.
constexpr mode13::Colour mix(int red, int green, int blue, int tint) {
    return {red | green << 2 | blue << 4, tint << 6};
}

constexpr Look look_of(Ink ink) {
    switch (ink) {
    case Ink::paper:
        return {Pattern::white, mix(3, 3, 2, 3)};
    case Ink::rock:
        return {Pattern::white, mix(3, 2, 1, 2)};
    case Ink::hatch:
        return {Pattern::black, mix(2, 1, 0, 0)};
    case Ink::shaded_rock:
        return {Pattern::grey, mix(3, 2, 1, 0)};
    case Ink::solid_rock:
        return {Pattern::black, mix(2, 1, 0, 0)};
    case Ink::line:
        return {Pattern::black, mix(0, 0, 0, 1)};
    case Ink::floor:
        return {Pattern::white, mix(3, 3, 3, 3)};
    case Ink::first_floor:
        return {Pattern::stripes, mix(3, 3, 0, 3)};
    case Ink::corridor:
        return {Pattern::stipple, mix(3, 3, 3, 0)};
    case Ink::joint:
        return {Pattern::grey, mix(2, 3, 3, 1)};
    case Ink::shadow:
        return {Pattern::grey, mix(2, 2, 2, 2)};
    case Ink::white:
        return {Pattern::white, mode13::white};
    case Ink::wood:
        return {Pattern::white, mix(3, 0, 0, 2)};
    case Ink::arch:
        return {Pattern::white, mix(2, 1, 2, 3)};
    case Ink::stairs_up:
        return {Pattern::white, mix(1, 3, 1, 1)};
    case Ink::stairs_down:
        return {Pattern::white, mix(1, 2, 3, 3)};
    case Ink::coat:
        return {Pattern::black, mix(0, 0, 3, 3)};
    case Ink::monster:
        return {Pattern::black, mix(2, 0, 0, 2)};
    case Ink::gold:
        return {Pattern::white, mix(3, 3, 0, 1)};
    case Ink::unseen:
        break;
    }
    return {Pattern::dark_grey, mix(0, 0, 0, 2)};
}

/// Every ink at every place in a pattern: by row, then ink, then column.
template <class Pixel>
using Swatches = std::array<std::array<std::array<Pixel, 8>, ink_count>, 8>;

template <class Paint>
constexpr auto make_swatches(Paint paint) {
    Swatches<decltype(paint(Look{}, Point{}))> swatches{};
    for (int ink = 0; ink < ink_count; ++ink) {
        for_each_point({0, 0, 8, 8}, [&](Point p) {
            swatches[p.y][ink][p.x] = paint(look_of(static_cast<Ink>(ink)), p);
        });
    }
    return swatches;
}

constexpr auto mac_bits = make_swatches(
    [](Look look, Point p) { return static_cast<std::uint8_t>(is_black(look.pattern, p)); });
constexpr auto mac_colours = make_swatches([](Look look, Point p) {
    return Rgba::from(to_rgb(is_black(look.pattern, p) ? mode13::black : mode13::white));
});
constexpr auto acorn_bytes = make_swatches([](Look look, Point) { return to_byte(look.colour); });
constexpr auto acorn_colours =
    make_swatches([](Look look, Point) { return Rgba::from(to_rgb(look.colour)); });

template <class Pixel>
Grid<Pixel> painted(const Inking& inking, const Swatches<Pixel>& swatches) {
    const Rect area = inking.inks.bounds().moved(inking.origin);
    Grid<Pixel> picture{area.size()};
    auto ink = inking.inks.cells().begin();
    auto pixel = picture.cells().begin();
    for_each_point(area, [&](Point p) {
        *pixel++ = swatches[p.y & 7][static_cast<std::size_t>(*ink++)][p.x & 7];
    });
    return picture;
}

} // namespace

Grid<std::uint8_t> in_mac_style(const Inking& inking) {
    return painted(inking, mac_bits);
}

Grid<mode13::ScreenByte> in_acorn_style(const Inking& inking) {
    return painted(inking, acorn_bytes);
}

Rgb flat_colour(Ink ink, Style style) {
    if (style == Style::acorn) {
        return to_rgb(look_of(ink).colour);
    }
    constexpr int dots = 64;
    const int black = std::popcount(static_cast<std::uint64_t>(look_of(ink).pattern));
    const auto grey = static_cast<std::uint8_t>(255 * (dots - black) / dots);
    return {grey, grey, grey};
}

Image to_image(const Inking& inking, Style style) {
    return painted(inking, style == Style::mac ? mac_colours : acorn_colours);
}

} // namespace coverdisc::mapmaker
