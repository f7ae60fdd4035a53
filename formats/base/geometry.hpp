// Pixels, counted from the top left with y downwards.
#pragma once

#include <algorithm>
#include <array>

namespace coverdisc {

struct Point {
    int x = 0;
    int y = 0;

    constexpr Point operator+(Point p) const { return {x + p.x, y + p.y}; }
    constexpr Point operator-(Point p) const { return {x - p.x, y - p.y}; }
    constexpr Point operator*(int factor) const { return {x * factor, y * factor}; }
    bool operator==(const Point&) const = default;
};

inline constexpr std::array<Point, 4> four_ways{{{0, -1}, {-1, 0}, {1, 0}, {0, 1}}};
inline constexpr std::array<Point, 8> eight_ways{
    {{-1, -1}, {0, -1}, {1, -1}, {-1, 0}, {1, 0}, {-1, 1}, {0, 1}, {1, 1}}};

struct Size {
    int width = 0;
    int height = 0;

    bool operator==(const Size&) const = default;
};

struct Rect {
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;

    static constexpr Rect at(Point top_left, Size size) {
        return {top_left.x, top_left.y, size.width, size.height};
    }

    /// The first column and row beyond the rectangle.
    constexpr int right() const { return x + width; }
    constexpr int bottom() const { return y + height; }

    constexpr Point top_left() const { return {x, y}; }
    constexpr Point centre() const { return {x + width / 2, y + height / 2}; }
    constexpr Size size() const { return {width, height}; }
    constexpr bool empty() const { return width <= 0 || height <= 0; }
    constexpr bool contains(Point p) const {
        return p.x >= x && p.x < right() && p.y >= y && p.y < bottom();
    }

    constexpr Rect moved(Point by) const { return {x + by.x, y + by.y, width, height}; }
    constexpr Rect inset(int by) const { return {x + by, y + by, width - 2 * by, height - 2 * by}; }
    constexpr Rect intersection(Rect r) const {
        const Point corner{std::max(x, r.x), std::max(y, r.y)};
        return at(corner, {std::max(0, std::min(right(), r.right()) - corner.x),
                           std::max(0, std::min(bottom(), r.bottom()) - corner.y)});
    }
    /// A rectangle of `inner` size in the middle of this one.
    constexpr Rect centred(Size inner) const {
        return at({x + (width - inner.width) / 2, y + (height - inner.height) / 2}, inner);
    }
    /// Moved as little as possible to lie inside `outer`; the top left wins if it cannot.
    constexpr Rect kept_inside(Rect outer) const {
        return at({std::max(outer.x, std::min(x, outer.right() - width)),
                   std::max(outer.y, std::min(y, outer.bottom() - height))},
                  size());
    }

    bool operator==(const Rect&) const = default;
};

/// Calls `visit` with each point of `area`, in reading order.
template <class Visit>
constexpr void for_each_point(Rect area, Visit visit) {
    for (int y = area.y; y < area.bottom(); ++y) {
        for (int x = area.x; x < area.right(); ++x) {
            visit(Point{x, y});
        }
    }
}

} // namespace coverdisc
