#include "mapmaker/pictures/enlarged_map.hpp"

#include <algorithm>

namespace coverdisc::mapmaker {
namespace {

std::vector<Rgb> palette_of(Style style) {
    if (style == Style::mac) {
        return {to_rgb(mode13::white), to_rgb(mode13::black)};
    }
    std::vector<Rgb> palette(256);
    for (std::size_t byte = 0; byte < palette.size(); ++byte) {
        palette[byte] = mode13::to_rgb(static_cast<mode13::ScreenByte>(byte));
    }
    return palette;
}

/// Fills `cell_size` rows of `picture`, starting at `top`, from a strip that is one cell high.
template <class Pixel>
void enlarge_strip(const Grid<Pixel>& strip, int cell_size, int top, Grid<std::uint8_t>& picture) {
    const int width = picture.width();
    for (int y = 0; y < cell_size; ++y) {
        std::uint8_t* const row = &picture[{0, top + y}];
        const int from_y = y * largest_cell / cell_size;
        if (y > 0 && from_y == (y - 1) * largest_cell / cell_size) {
            std::copy_n(row - width, width, row);
            continue;
        }
        const Pixel* const from = &strip[{0, from_y}];
        for (int x = 0; x < width; ++x) {
            row[x] = static_cast<std::uint8_t>(from[x * largest_cell / cell_size]);
        }
    }
}

} // namespace

IndexedImage enlarged_map(const Dungeon& dungeon, View view, int cell_size, Style style) {
    const Size cells = dungeon.cells.size();
    IndexedImage image{Grid<std::uint8_t>{Size{cells.width * cell_size, cells.height * cell_size}},
                       palette_of(style)};
    for (int y = 0; y < cells.height; ++y) {
        view.zoom = {};
        view.window = {0, y * largest_cell, cells.width * largest_cell, largest_cell};
        const Inking inking = ink_map(dungeon, view);
        if (style == Style::mac) {
            enlarge_strip(in_mac_style(inking), cell_size, y * cell_size, image.pixels);
        } else {
            enlarge_strip(in_acorn_style(inking), cell_size, y * cell_size, image.pixels);
        }
    }
    return image;
}

} // namespace coverdisc::mapmaker
