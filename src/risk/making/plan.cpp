#include "risk/making/plan.hpp"

#include "core/enclosing.hpp"

#include <algorithm>

namespace coverdisc::risk::making {

PerTerritory<int> sizes_in(const Plan& plan, int count, std::optional<Rect> area) {
    PerTerritory<int> sizes{count};
    for_each_run(plan, area.value_or(plan.bounds()), [&](const Run<Territory>& run) {
        if (is_territory(run.value)) {
            sizes[run.value] += run.length;
        }
    });
    return sizes;
}

PerTerritory<Rect> extents_in(const Plan& plan, int count) {
    PerTerritory<Rect> extents{count};
    for_each_run(plan, [&](const Run<Territory>& run) {
        if (is_territory(run.value)) {
            extents[run.value] = enclosing(extents[run.value], run.cells());
        }
    });
    return extents;
}

Grid<int> depths_in(const Plan& plan) {
    Grid<int> depths{plan.size(), plan.width()};
    // One sweep brings news from above and the left, and the other from below and the right.
    const Point last{plan.width() - 1, plan.height() - 1};
    for (const int direction : {1, -1}) {
        for_each_point(plan.bounds(), [&](Point step) {
            const Point p = direction == 1 ? step : last - step;
            for (const Point way : std::span{eight_ways}.first(4)) {
                const Point from = p + way * direction;
                const bool is_alike = plan.contains(from) && plan[from] == plan[p];
                depths[p] = std::min(depths[p], is_alike ? depths[from] + 1 : 1);
            }
        });
    }
    return depths;
}

Spread spread(Plan plan, const Kinds& spreads, const Kinds& yields, int reach) {
    Grid<Point> source{plan.size()};
    std::vector<Point> edge;
    for_each_point(plan.bounds(), [&](Point p) {
        source[p] = p;
        if (spreads(plan[p])) {
            edge.push_back(p);
        }
    });
    for (; reach > 0 && !edge.empty(); --reach) {
        for (const Point from : std::exchange(edge, {})) {
            for (const Point way : four_ways) {
                const Point to = from + way;
                if (plan.contains(to) && plan[to] != plan[from] && yields(plan[to])) {
                    plan[to] = plan[from];
                    source[to] = source[from];
                    edge.push_back(to);
                }
            }
        }
    }
    return {std::move(plan), std::move(source)};
}

} // namespace coverdisc::risk::making
