#pragma once

#include "formats/base/geometry.hpp"

#include <array>

namespace coverdisc::mapmaker {

inline constexpr int largest_cell = 16;

/// `pixels` pixels to every `cells` cells. One or the other is 1.
struct Zoom {
    int pixels = largest_cell;
    int cells = 1;

    /// A cell's top left corner, in the picture of the whole grid.
    constexpr Point pixel_of(Point cell) const {
        return {floored(cell.x * pixels, cells), floored(cell.y * pixels, cells)};
    }
    constexpr Point cell_at(Point pixel) const {
        return {floored(pixel.x * cells, pixels), floored(pixel.y * cells, pixels)};
    }
    /// The pixels of the whole grid.
    constexpr Rect bounds(Size grid) const {
        const Point end = pixel_of({grid.width + cells - 1, grid.height + cells - 1});
        return {0, 0, end.x, end.y};
    }

    /// The closest view that shows the whole grid in `room`.
    static constexpr Zoom to_fit(Size grid, Size room) {
        const int pixels = std::min(room.width / grid.width, room.height / grid.height);
        if (pixels >= 1) {
            return {std::min(pixels, largest_cell), 1};
        }
        return {1, 1 + std::max((grid.width - 1) / room.width, (grid.height - 1) / room.height)};
    }

    bool operator==(const Zoom&) const = default;

private:
    static constexpr int floored(int n, int divisor) {
        return (n < 0 ? n - divisor + 1 : n) / divisor;
    }
};

/// Steps for zooming in by. From 4 pixels up they are the sizes that tiles were drawn for.
inline constexpr std::array<Zoom, 14> zoom_steps{{{1, 128},
                                                  {1, 64},
                                                  {1, 32},
                                                  {1, 16},
                                                  {1, 8},
                                                  {1, 4},
                                                  {1, 2},
                                                  {1},
                                                  {2},
                                                  {3},
                                                  {4},
                                                  {6},
                                                  {8},
                                                  {16}}};

} // namespace coverdisc::mapmaker
