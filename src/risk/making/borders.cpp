#include "risk/making/borders.hpp"

#include "risk/map/conventions.hpp"

#include <algorithm>
#include <map>

namespace coverdisc::risk::making {
namespace {

constexpr int largest_border_crumb = 3;

} // namespace

void add_borders(Plan& plan, int count) {
    const PerTerritory<int> sizes = sizes_in(plan, count);
    const auto gives_way = [&](Territory t, Territory to) {
        return is_territory(to) && t != to &&
               (!is_territory(t) || std::pair{sizes[t], t} > std::pair{sizes[to], to});
    };
    PerTerritory<int> left = sizes;
    const Plan before = plan;
    for_each_point(plan.bounds(), [&](Point p) {
        const Territory t = before[p];
        const bool is_wanted = std::ranges::any_of(
            four_ways, [&](Point way) { return gives_way(t, before.value_or(p + way, nowhere)); });
        if (is_wanted && (!is_territory(t) || --left[t] > 0)) {
            plan[p] = ground::border;
        }
    });
}

Territories limit_sections(Plan& plan, int count) {
    const AreasOf<Territory> areas{plan};
    PerTerritory<std::multimap<int, int, std::greater<>>> largest_first{count};
    std::vector<Territory> becomes;
    for (int index = 0; index < areas.count(); ++index) {
        becomes.push_back(areas[index].value);
        if (is_territory(areas[index].value)) {
            largest_first[areas[index].value].emplace(areas[index].pixels, index);
        }
    }
    Territories losers;
    for (Territory t; t.index < count; ++t.index) {
        int rank = 0;
        for (const auto& [pixels, index] : largest_first[t]) {
            if (++rank <= original_limits::most_sections) {
                continue;
            }
            becomes[index] = pixels > largest_border_crumb ? ground::neutral : ground::border;
            if (pixels > largest_border_crumb && std::ranges::count(losers, t) == 0) {
                losers.push_back(t);
            }
        }
    }
    for_each_point(plan.bounds(), [&](Point p) { plan[p] = becomes[*areas.index_at(p)]; });
    return losers;
}

} // namespace coverdisc::risk::making
