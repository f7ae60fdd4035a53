#include "risk/making/regions.hpp"

#include "risk/map/conventions.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace coverdisc::risk::making {
namespace {

constexpr int usual_size = 5;

/// The territory that is most borders away from all of `starts`.
Territory farthest_from(const Draft& draft, Territories starts) {
    for (std::size_t next = 0; next < starts.size(); ++next) {
        for (const Territory neighbour : draft[starts[next]].neighbours) {
            if (std::ranges::count(starts, neighbour) == 0) {
                starts.push_back(neighbour);
            }
        }
    }
    return starts.back();
}

std::vector<Territories> grow_groups(const Draft& draft, int count) {
    Territories taken{farthest_from(draft, {Territory{}})};
    while (std::ssize(taken) < count) {
        taken.push_back(farthest_from(draft, taken));
    }
    std::vector<Territories> groups(taken.size());
    std::ranges::transform(taken, groups.begin(), [](Territory seed) { return Territories{seed}; });

    // Taking one territory each in turn keeps the groups about equal.
    const auto grow = [&](Territories& group) {
        for (const Territory member : group) {
            for (const Territory neighbour : draft[member].neighbours) {
                if (std::ranges::count(taken, neighbour) == 0) {
                    taken.push_back(neighbour);
                    group.push_back(neighbour);
                    return;
                }
            }
        }
    };
    for (int round = 0; round < draft.count(); ++round) {
        std::ranges::for_each(groups, grow);
    }
    std::ranges::sort(groups, {}, [](const Territories& group) { return std::ranges::min(group); });
    return groups;
}

} // namespace

void group_into_regions(Draft& draft) {
    const int count = std::clamp(draft.count() / usual_size, 2, original_limits::most_regions);
    draft.regions.clear();
    for (const Territories& group : grow_groups(draft, count)) {
        for (const Territory t : group) {
            draft[t].region = static_cast<int>(draft.regions.size());
        }
        draft.regions.push_back({fmt::format("Region {}", draft.regions.size() + 1)});
    }
    for (int region = 0; region < count; ++region) {
        draft.regions[region].bonus = fair_bonus(draft, region);
    }
}

int fair_bonus(const Draft& draft, int region) {
    const auto is_outside = [&](Territory t) { return draft[t].region != region; };
    int worth = 0;
    for (const Draft::Land& land : draft.territories) {
        if (land.region == region) {
            worth += std::ranges::any_of(land.neighbours, is_outside) ? 2 : 1;
        }
    }
    return std::max(1, worth / 3);
}

} // namespace coverdisc::risk::making
