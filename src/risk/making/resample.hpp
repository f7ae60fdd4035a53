// Scaling for pictures whose values must not be blended.
#pragma once

#include "risk/map/runs.hpp"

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

/// The smallest step at which sampled() gives about `most` cells or fewer.
constexpr int sampling_step(Size size, int most) {
    int step = 1;
    while (1LL * size.width * size.height > 1LL * most * step * step) {
        ++step;
    }
    return step;
}

/// Every `step`th cell each way of `area`, which must be on the grid, from its top left.
template <class Cell>
Grid<Cell> sampled(const Grid<Cell>& grid, Rect area, int step) {
    Grid<Cell> samples{{(area.width + step - 1) / step, (area.height + step - 1) / step}};
    for_each_point(samples.bounds(),
                   [&](Point p) { samples[p] = grid[area.top_left() + p * step]; });
    return samples;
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
        for_each_run(
            grid, Rect::at(corner_of(p), {std::max(1, span.x), std::max(1, span.y)}),
            [&](const Run<Cell>& run) { votes[run.value] += run.length * weight(run.value); });
        result[p] = std::ranges::max_element(votes, {}, [](const auto& vote) {
                        return vote.second;
                    })->first;
    });
    return result;
}

} // namespace coverdisc::risk::making
