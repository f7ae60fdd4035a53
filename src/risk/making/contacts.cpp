#include "risk/making/contacts.hpp"

#include "core/enclosing.hpp"

#include <algorithm>
#include <limits>
#include <map>
#include <numeric>
#include <tuple>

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

/// What a pixel became when the ground spread, and from where.
struct Origin {
    Territory ground = nowhere;
    Point source;
};

template <class OriginAt>
std::map<Pair, Front> fronts_in(Rect area, OriginAt origin_at) {
    std::map<Pair, Front> fronts;
    const auto meet = [&](const Origin& a, const Origin& b) {
        const auto& [first, second] = a.ground < b.ground ? std::tie(a, b) : std::tie(b, a);
        Front& front = fronts[{first.ground, second.ground}];
        ++front.length;
        front.squared_gap = std::min(front.squared_gap, squared_length(a.source - b.source));
        front.first_side = enclosing(front.first_side, first.source);
        front.second_side = enclosing(front.second_side, second.source);
    };
    // The row so far, and then what is left of the row above. The first is left of the area.
    std::vector<Origin> row(area.width + 1);
    for_each_point(area, [&](Point p) {
        const Origin here = origin_at(p);
        const Origin& left = row[p.x - area.x];
        Origin& above = row[p.x - area.x + 1];
        if (is_territory(here.ground)) {
            if (left.ground != here.ground && is_territory(left.ground)) {
                meet(here, left);
            }
            if (above.ground != here.ground && is_territory(above.ground)) {
                meet(here, above);
            }
        }
        above = here;
    });
    return fronts;
}

std::map<Pair, Front> fronts_in(const Spread& grown) {
    return fronts_in(grown.plan.bounds(), [&](Point p) {
        return Origin{grown.plan[p], grown.source[p]};
    });
}

/// Every step of up to `reach`, in the order in which spread() would arrive by it.
std::vector<Point> steps_within(int reach) {
    const auto distance = [](Point step) { return std::abs(step.x) + std::abs(step.y); };
    std::vector<Point> steps;
    for_each_point(Rect{0, 0, 1, 1}.inset(-reach), [&](Point step) {
        if (distance(step) > 0 && distance(step) <= reach) {
            steps.push_back(step);
        }
    });
    std::ranges::stable_sort(steps, {}, distance);
    return steps;
}

/// A true border is longer than it is thick, and has more than a point on either side.
bool is_more_than_a_corner(const Front& front) {
    const Size point{1, 1};
    return static_cast<long long>(front.length) * front.length > front.squared_gap &&
           front.first_side.size() != point && front.second_side.size() != point;
}

std::set<Pair> borders_among(const std::map<Pair, Front>& fronts, int thickest) {
    std::set<Pair> borders;
    for (const auto& [pair, front] : fronts) {
        if (is_more_than_a_corner(front) && front.squared_gap <= (thickest + 1) * (thickest + 1)) {
            borders.insert(pair);
        }
    }
    return borders;
}

} // namespace

std::set<Pair> land_borders(const Plan& plan, int thickest) {
    const auto is_border = [](Territory t) { return t == ground::border; };
    return borders_among(fronts_in(spread(plan, std::not_fn(is_border), is_border, thickest)),
                         thickest);
}

std::set<Pair> land_borders(const Draft& draft, Rect area, int thickest) {
    const std::vector<Point> steps = steps_within(thickest);
    const auto nearest_ground = [&](Point p) {
        for (const Point step : steps) {
            if (draft.land.contains(p + step) && draft.ground_at(p + step) != ground::border) {
                return Origin{draft.ground_at(p + step), p + step};
            }
        }
        return Origin{};
    };
    const auto origin_at = [&](Point p) {
        const Territory here = draft.ground_at(p);
        return here == ground::border ? nearest_ground(p) : Origin{here, p};
    };
    return borders_among(fronts_in(area.intersection(draft.land.bounds()), origin_at), thickest);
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
