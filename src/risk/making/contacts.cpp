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

/// `spread_row(row, visit)` visits the runs of one row of the spread plan, from left to right, and
/// `source_of(p)` says which pixel spread to `p`.
template <class SpreadRow, class SourceOf>
std::map<Pair, Front> fronts_in(Rect area, SpreadRow spread_row, SourceOf source_of) {
    std::map<Pair, Front> fronts;
    // Along `contact`, `ours` has `theirs` one step `away`.
    const auto meet = [&](Territory ours, Territory theirs, Rect contact, Point away) {
        if (ours == theirs || !is_territory(ours) || !is_territory(theirs)) {
            return;
        }
        for_each_point(contact, [&](Point p) {
            const Point first = source_of(ours < theirs ? p : p + away);
            const Point second = source_of(ours < theirs ? p + away : p);
            Front& front = fronts[std::minmax(ours, theirs)];
            ++front.length;
            front.squared_gap = std::min(front.squared_gap, squared_length(second - first));
            front.first_side = enclosing(front.first_side, first);
            front.second_side = enclosing(front.second_side, second);
        });
    };
    std::vector<Run<Territory>> row;
    std::vector<Run<Territory>> above;
    for (int y = area.y; y < area.bottom(); ++y) {
        above.swap(row);
        row.clear();
        auto over = above.begin();
        spread_row(Rect{area.x, y, area.width, 1}, [&](const Run<Territory>& run) {
            if (!row.empty()) {
                meet(run.value, row.back().value, Rect::at(run.start, {1, 1}), {-1, 0});
            }
            for (; over != above.end(); ++over) {
                meet(run.value, over->value, run.cells().intersection(over->cells().moved({0, 1})),
                     {0, -1});
                if (over->cells().right() > run.cells().right()) {
                    break;
                }
            }
            row.push_back(run);
        });
    }
    return fronts;
}

std::map<Pair, Front> fronts_in(const Spread& grown) {
    return fronts_in(
        grown.plan.bounds(), [&](Rect row, auto visit) { for_each_run(grown.plan, row, visit); },
        [&](Point p) { return grown.source[p]; });
}

/// The pixel that spread() would spread to `p` from: the nearest that is not border, and of those
/// the first in reading order. It is `p` if none is within `reach`. None is nearer than `least`.
Point nearest_ground(const Draft& draft, Point p, int least, int reach) {
    for (int distance = least; distance <= reach; ++distance) {
        for (int down = -distance; down <= distance; ++down) {
            const int across = distance - std::abs(down);
            for (const Point at : {p + Point{-across, down}, p + Point{across, down}}) {
                if (draft.land.contains(at) && draft.ground_at(at) != ground::border) {
                    return at;
                }
            }
        }
    }
    return p;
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
    const auto source_of = [&](Point p) { return nearest_ground(draft, p, 0, thickest); };
    const auto spread_row = [&](Rect row, auto visit) {
        const auto spread_over = [&](const Run<acorn::ScreenByte>& run) {
            if (draft.ground_at(run.start) != ground::border) {
                visit({run.start, run.length, nowhere});
                return;
            }
            // Each pixel is at most one step nearer to ground than the one before it.
            int distance = 0;
            for_each_point(run.cells(), [&](Point p) {
                const Point source = nearest_ground(draft, p, std::max(1, distance - 1), thickest);
                distance = source == p ? thickest + 1
                                       : std::abs(source.x - p.x) + std::abs(source.y - p.y);
                visit({p, 1, draft.land[source]});
            });
        };
        for_each_run(draft.land, row, [&](const Run<Territory>& run) {
            if (is_territory(run.value)) {
                visit(run);
            } else {
                for_each_run(draft.picture, run.cells(), spread_over);
            }
        });
    };
    return borders_among(fronts_in(area.intersection(draft.land.bounds()), spread_row, source_of),
                         thickest);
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
