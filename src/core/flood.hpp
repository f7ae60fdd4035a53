#pragma once

#include "formats/base/geometry.hpp"

#include <vector>

namespace coverdisc {

/// Spreads up, down, left and right from `start`. `take(point)` claims the point and returns
/// true, or refuses it; it must refuse a point that it has already claimed.
template <class Take>
void flood(Point start, Take take) {
    std::vector<Point> edge;
    if (take(start)) {
        edge.push_back(start);
    }
    while (!edge.empty()) {
        const Point from = edge.back();
        edge.pop_back();
        for (const Point step : four_ways) {
            if (take(from + step)) {
                edge.push_back(from + step);
            }
        }
    }
}

} // namespace coverdisc
