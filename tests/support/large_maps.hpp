#pragma once

#include "risk/making/draft.hpp"

#include <fmt/core.h>

#include <cstdlib>

namespace coverdisc::test {

/// A map of `columns` by `rows` territories with zigzag borders, and a margin of sea around them.
/// Each territory is the neighbour of those beside it, and each row is a region.
inline risk::making::Draft patchwork(Size size, int columns, int rows) {
    using namespace risk;
    namespace ground = making::ground;
    const Rect land = Rect::at({}, size).inset(size.height / 8);
    const auto territory_at = [&](Point p) {
        const auto zigzag = [](int along) { return std::abs(along % 12 - 6); };
        p = p + Point{zigzag(p.y + 12), zigzag(p.x + 12)};
        if (!land.contains(p)) {
            return ground::sea;
        }
        return Territory{(p.y - land.y) * rows / land.height * columns +
                         (p.x - land.x) * columns / land.width};
    };

    making::Draft draft;
    for (Territory t; t.index < columns * rows; ++t.index) {
        draft.territories.push_back({.name = fmt::format("Land {}", t.number()),
                                     .colour = {t.index % 40, t.index / 40 % 3 * 64},
                                     .region = t.index / columns});
        if (t.index % columns == 0) {
            draft.regions.push_back({fmt::format("Row {}", t.index / columns + 1), 2});
        } else {
            draft.set_neighbours({{t.index - 1}, t}, true);
        }
        if (t.index >= columns) {
            draft.set_neighbours({{t.index - columns}, t}, true);
        }
    }
    making::Plan plan{size};
    for_each_point(plan.bounds(), [&](Point p) {
        const Territory t = territory_at(p);
        const bool is_border =
            t != territory_at(p + Point{1, 0}) || t != territory_at(p + Point{0, 1});
        plan[p] = is_border ? ground::border : t;
    });
    draft.lay_out(plan);
    return draft;
}

} // namespace coverdisc::test
