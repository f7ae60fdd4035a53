#include "mapmaker/stocking/routes.hpp"

#include <algorithm>

namespace coverdisc::mapmaker {

Routes::Routes(const Dungeon& dungeon)
    : stops{{dungeon.entrance()}}, index_at(dungeon.cells.size(), -1) {
    index_at[stops.front().cell] = 0;
    for (int from = 0; from < std::ssize(stops); ++from) {
        for (const Point way : four_ways) {
            const Point next = stops[from].cell + way;
            if (dungeon.is_open(next) && index_at[next] < 0) {
                index_at[next] = static_cast<int>(stops.size());
                stops.push_back({next, from, stops[from].steps + 1});
            }
        }
    }
}

int percent_deep(int levels_above, int steps, int most_steps) {
    // In hundredths of a level.
    const std::int64_t depth =
        100LL * std::max(0, levels_above) + 100LL * steps / std::max(1, most_steps);
    return static_cast<int>(std::min<std::int64_t>(99, 125 * depth / (depth + 100)));
}

} // namespace coverdisc::mapmaker
