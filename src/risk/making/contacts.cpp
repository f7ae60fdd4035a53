#include "risk/making/contacts.hpp"

#include "core/enclosing.hpp"

#include <algorithm>
#include <limits>
#include <map>
#include <numeric>

namespace coverdisc::risk::making {
namespace {

constexpr int no_end = std::numeric_limits<int>::max();

/// The line along which two territories ran into each other as they spread.
struct Front {
    int length = 0;
    int squared_gap = no_end; ///< Between the nearest of their own pixels.
    Rect first_side;          ///< Around the pixels that the first one spread from.
    Rect second_side;
};

std::map<Pair, Front> fronts_in(const Spread& grown) {
    std::map<Pair, Front> fronts;
    for_each_point(grown.plan.bounds(), [&](Point p) {
        for (const Point way : four_ways) {
            const Territory other = grown.plan.value_or(p + way, nowhere);
            if (!is_territory(grown.plan[p]) || other <= grown.plan[p]) {
                continue;
            }
            const Point from = grown.source[p];
            const Point to = grown.source[p + way];
            Front& front = fronts[{grown.plan[p], other}];
            ++front.length;
            front.squared_gap = std::min(front.squared_gap, squared_length(to - from));
            front.first_side = enclosing(front.first_side, from);
            front.second_side = enclosing(front.second_side, to);
        }
    });
    return fronts;
}

/// A true border is longer than it is thick, and has more than a point on either side.
bool is_more_than_a_corner(const Front& front) {
    const Size point{1, 1};
    return static_cast<long long>(front.length) * front.length > front.squared_gap &&
           front.first_side.size() != point && front.second_side.size() != point;
}

} // namespace

std::set<Pair> land_borders(const Plan& plan, int thickest) {
    const auto is_border = [](Territory t) { return t == ground::border; };
    const Spread grown = spread(plan, std::not_fn(is_border), is_border, thickest);
    std::set<Pair> borders;
    for (const auto& [pair, front] : fronts_in(grown)) {
        if (is_more_than_a_corner(front) && front.squared_gap <= (thickest + 1) * (thickest + 1)) {
            borders.insert(pair);
        }
    }
    return borders;
}

std::vector<Pair> crossings_needed(const Plan& plan, int count, const std::set<Pair>& borders) {
    std::vector<int> land_mass(count);
    std::iota(land_mass.begin(), land_mass.end(), 0);
    int masses = count;
    const auto join = [&](Pair pair) {
        const int a = land_mass[pair.first.index];
        const int b = land_mass[pair.second.index];
        std::ranges::replace(land_mass, a, b);
        masses -= a == b ? 0 : 1;
        return a != b;
    };
    std::ranges::for_each(borders, join);

    std::vector<Pair> crossings;
    for (const Territory barred : {ground::neutral, ground::unsure}) {
        if (masses == 1) {
            break;
        }
        const auto can_cross = [barred](Territory t) { return !is_territory(t) && t != barred; };
        std::set<std::pair<int, Pair>> shortest_first;
        for (const auto& [pair, front] : fronts_in(spread(plan, is_territory, can_cross, no_end))) {
            shortest_first.emplace(front.squared_gap, pair);
        }
        for (const auto& [gap, pair] : shortest_first) {
            if (join(pair)) {
                crossings.push_back(pair);
            }
        }
    }
    return crossings;
}

} // namespace coverdisc::risk::making
