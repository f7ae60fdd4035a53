// A map's picture is mostly long stretches of one value, so work that goes a stretch at a time is
// many times quicker than work that goes by pixels.
#pragma once

#include "formats/base/grid.hpp"

#include <cstring>

namespace coverdisc::risk {

/// Cells of one value, side by side in a row.
template <class Value>
struct Run {
    Point start;
    int length = 0;
    Value value{};

    Rect cells() const { return Rect::at(start, {length, 1}); }
};

/// Calls `visit` with each run in as much of `area` as is on the grid, in reading order.
template <class Value, class Visit>
void for_each_run(const Grid<Value>& grid, Rect area, Visit visit) {
    // Comparing a block with itself, moved on by one cell, skips it in a few instructions.
    constexpr std::size_t block_bytes = 16;
    constexpr int block = block_bytes / sizeof(Value);
    area = area.intersection(grid.bounds());
    for (int y = area.y; y < area.bottom() && !area.empty(); ++y) {
        const Value* const row = &grid[{0, y}];
        for (int start = area.x; start < area.right();) {
            int end = start + 1;
            while (end + block <= area.right() &&
                   std::memcmp(row + end - 1, row + end, block_bytes) == 0) {
                end += block;
            }
            while (end < area.right() && row[end] == row[start]) {
                ++end;
            }
            visit(Run<Value>{{start, y}, end - start, row[start]});
            start = end;
        }
    }
}

template <class Value, class Visit>
void for_each_run(const Grid<Value>& grid, Visit visit) {
    for_each_run(grid, grid.bounds(), visit);
}

} // namespace coverdisc::risk
