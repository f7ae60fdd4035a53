#include "mapmaker/outlines.hpp"

namespace coverdisc::mapmaker {
namespace {

constexpr Point east{1, 0};

constexpr Point left_of(Point way) {
    return {way.y, -way.x};
}

/// Someone who walks through open cells with their left hand on the wall.
struct WallFollower {
    Point cell;
    Point way;

    /// The corner of the cell that is behind them and to their left.
    Point corner() const {
        const Point towards = left_of(way) - way;
        return cell + Point{towards.x > 0 ? 1 : 0, towards.y > 0 ? 1 : 0};
    }

    WallFollower next(const Dungeon& dungeon) const {
        if (!dungeon.is_open(cell + way)) {
            return {cell, left_of(way) * -1};
        }
        if (dungeon.is_open(cell + way + left_of(way))) {
            return {cell + way + left_of(way), left_of(way)};
        }
        return {cell + way, way};
    }

    bool operator==(const WallFollower&) const = default;
};

} // namespace

std::vector<Outline> trace_outlines(const Dungeon& dungeon) {
    std::vector<Outline> outlines;
    // Every loop runs east along the top of some cell, so only those edges need marking.
    Grid<std::uint8_t> traced{dungeon.cells.size()};
    for_each_point(traced.bounds(), [&](Point cell) {
        if (traced[cell] != 0 || !dungeon.is_open(cell) || dungeon.is_open(cell + left_of(east))) {
            return;
        }
        const WallFollower start{cell, east};
        Outline& outline = outlines.emplace_back();
        WallFollower follower = start;
        do {
            if (follower.way == east) {
                traced[follower.cell] = 1;
            }
            const WallFollower next = follower.next(dungeon);
            if (next.way != follower.way) {
                outline.push_back(next.corner());
            }
            follower = next;
        } while (follower != start);
        outline.push_back(outline.front());
    });
    return outlines;
}

} // namespace coverdisc::mapmaker
