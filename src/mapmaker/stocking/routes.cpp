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

std::vector<bool> find_bottlenecks(const Routes& routes) {
    const std::vector<Routes::Stop>& stops = routes.stops;
    const auto count = static_cast<int>(stops.size());
    std::vector<int> sizes(count, 1);
    for (int index = count - 1; index > 0; --index) {
        sizes[stops[index].before] += sizes[index];
    }
    // In preorder, each branch of the tree has a range of numbers to itself.
    std::vector<int> numbers(count);
    std::vector<int> next_numbers(count, 1);
    for (int index = 1; index < count; ++index) {
        numbers[index] = next_numbers[stops[index].before];
        next_numbers[stops[index].before] += sizes[index];
        next_numbers[index] = numbers[index] + 1;
    }
    std::vector<int> lowest = numbers;
    std::vector<int> highest = numbers;
    std::vector<bool> is_bottleneck(count);
    for (int index = count - 1; index > 0; --index) {
        const int before = stops[index].before;
        for (const Point way : four_ways) {
            const int beside = routes.index_at.value_or(stops[index].cell + way, -1);
            if (beside >= 0 && beside != before) {
                lowest[index] = std::min(lowest[index], numbers[beside]);
                highest[index] = std::max(highest[index], numbers[beside]);
            }
        }
        is_bottleneck[index] =
            lowest[index] == numbers[index] && highest[index] < numbers[index] + sizes[index];
        lowest[before] = std::min(lowest[before], lowest[index]);
        highest[before] = std::max(highest[before], highest[index]);
    }
    return is_bottleneck;
}

int percent_deep(int levels_above, int steps, int most_steps) {
    // In hundredths of a level.
    const std::int64_t depth =
        100LL * std::max(0, levels_above) + 100LL * steps / std::max(1, most_steps);
    return static_cast<int>(std::min<std::int64_t>(99, 125 * depth / (depth + 100)));
}

} // namespace coverdisc::mapmaker
