// Scaling for pictures whose values must not be blended.
#pragma once

#include "formats/base/grid.hpp"

#include <algorithm>
#include <map>

namespace coverdisc::risk::making {

/// The largest size within `room` that has the same shape as `size`.
constexpr Size fitted(Size size, Size room) {
    const auto scaled = [](long long value, int by, int over) {
        return static_cast<int>(std::clamp(value * by / over, 1LL, 1LL << 30));
    };
    return {std::min(room.width, scaled(size.width, room.height, size.height)),
            std::min(room.height, scaled(size.height, room.width, size.width))};
}

/// Where `p` falls when a picture of size `from` is scaled to size `to`.
constexpr Point scaled_point(Point p, Size from, Size to) {
    return {static_cast<int>(1LL * p.x * to.width / from.width),
            static_cast<int>(1LL * p.y * to.height / from.height)};
}

/// Scales a grid to `size`. The cells that fall together each cast `weight(cell)` votes
/// for their value, and the most votes win.
template <class Cell, class Weight>
Grid<Cell> resampled(const Grid<Cell>& grid, Size size, Weight weight) {
    const auto corner_of = [&](Point p) { return scaled_point(p, size, grid.size()); };
    Grid<Cell> result{size};
    for_each_point(result.bounds(), [&](Point p) {
        const Point span = corner_of(p + Point{1, 1}) - corner_of(p);
        std::map<Cell, int> votes;
        for_each_point(Rect::at(corner_of(p), {std::max(1, span.x), std::max(1, span.y)}),
                       [&](Point from) { votes[grid[from]] += weight(grid[from]); });
        result[p] = std::ranges::max_element(votes, {}, [](const auto& vote) {
                        return vote.second;
                    })->first;
    });
    return result;
}

} // namespace coverdisc::risk::making
