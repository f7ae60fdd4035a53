#pragma once

#include "formats/base/geometry.hpp"

#include <cstdlib>
#include <vector>

namespace coverdisc::risk::making {

/// The pixels of a straight line, with both its ends.
inline std::vector<Point> line(Point from, Point to) {
    const Point span = to - from;
    const int steps = std::max(std::abs(span.x), std::abs(span.y));
    std::vector points{from};
    for (int step = 1; step <= steps; ++step) {
        const auto part = [&](int whole) {
            return (2 * whole * step + (whole < 0 ? -steps : steps)) / (2 * steps);
        };
        points.push_back(from + Point{part(span.x), part(span.y)});
    }
    return points;
}

} // namespace coverdisc::risk::making
