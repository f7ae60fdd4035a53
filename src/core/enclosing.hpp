#pragma once

#include "formats/base/geometry.hpp"

#include <algorithm>

namespace coverdisc {

/// The smallest rectangle around both. One that is empty does not count.
constexpr Rect enclosing(Rect a, Rect b) {
    if (a.empty() || b.empty()) {
        return a.empty() ? b : a;
    }
    const Point corner{std::min(a.x, b.x), std::min(a.y, b.y)};
    return Rect::at(corner, {std::max(a.right(), b.right()) - corner.x,
                             std::max(a.bottom(), b.bottom()) - corner.y});
}

constexpr Rect enclosing(Rect area, Point pixel) {
    return enclosing(area, Rect::at(pixel, {1, 1}));
}

} // namespace coverdisc
