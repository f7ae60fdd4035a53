#pragma once

#include "formats/base/geometry.hpp"

namespace coverdisc::acorn {

inline constexpr Size screen_size{320, 256};
inline constexpr Rect screen_bounds = Rect::at({}, screen_size);
inline constexpr int os_units_per_pixel = 4;

/// A place as RISC OS programs give it: from the bottom left with y upwards, four to a pixel.
struct OsPoint {
    int x = 0;
    int y = 0;

    bool operator==(const OsPoint&) const = default;
};

constexpr Point to_pixel(OsPoint p) {
    return {p.x >> 2, screen_size.height - 1 - (p.y >> 2)};
}

constexpr OsPoint to_os(Point p) {
    return {p.x * os_units_per_pixel, (screen_size.height - 1 - p.y) * os_units_per_pixel};
}

} // namespace coverdisc::acorn
