#include "risk/making/retouch.hpp"

#include <algorithm>
#include <cstdlib>
#include <set>

namespace coverdisc::risk::making {
namespace {

using Patches = AreasOf<Territory>;

constexpr int largest_speck = 4;
constexpr int deepest_stroke = 3;

/// For each patch, what it lies beside.
std::vector<std::set<Territory>> surroundings(const Plan& plan, const Patches& patches) {
    std::vector<std::set<Territory>> beside(patches.count());
    for_each_point(plan.bounds(), [&](Point p) {
        for (const Point way : four_ways) {
            if (const Territory other = plan.value_or(p + way, plan[p]); other != plan[p]) {
                beside[*patches.index_at(p)].insert(other);
            }
        }
    });
    return beside;
}

/// A few pixels of a territory's colour are an islet only if a border goes all round them. A
/// longer sliver is one unless it lies along other land, where it is a blend that chanced on the
/// colour.
void doubt_specks(Plan& plan, int count) {
    const Patches patches{plan};
    const auto beside = surroundings(plan, patches);
    PerTerritory<int> largest{count};
    for (int index = 0; index < patches.count(); ++index) {
        if (const Territory t = patches[index].value; is_territory(t)) {
            largest[t] = std::max(largest[t], patches[index].pixels);
        }
    }
    std::vector<bool> has_body(patches.count());
    for_each_point(plan.bounds(), [&](Point p) {
        const auto index = patches.index_at(p);
        if (std::ranges::all_of(std::array<Point, 3>{{{1, 0}, {0, 1}, {1, 1}}},
                                [&](Point way) { return patches.index_at(p + way) == index; })) {
            has_body[*index] = true;
        }
    });
    const auto is_speck = [&](int index) {
        const Patches::Area& patch = patches[index];
        const bool is_land = is_territory(patch.value) ? patch.pixels < largest[patch.value]
                                                       : patch.value == ground::neutral;
        if (!is_land || beside[index].empty() || beside[index] == std::set{ground::border}) {
            return false;
        }
        const bool is_ashore = is_territory(*beside[index].rbegin());
        return (patch.pixels <= largest_speck && (is_ashore || !has_body[index])) ||
               (!has_body[index] && (is_ashore || beside[index].contains(ground::unsure)));
    };
    std::vector<bool> specks(patches.count());
    for (int index = 0; index < patches.count(); ++index) {
        specks[index] = is_speck(index);
    }
    for_each_point(plan.bounds(), [&](Point p) {
        plan[p] = specks[*patches.index_at(p)] ? ground::unsure : plan[p];
    });
}

/// From the edges of each unsure patch inwards, a pixel joins the neighbour that is most like it.
void settle_doubts(Plan& plan, Image picture) {
    const auto is_unsure = [&](Point p) { return plan.value_or(p, nowhere) == ground::unsure; };
    std::vector<Point> edge;
    for_each_point(plan.bounds(), [&](Point p) {
        if (is_unsure(p)) {
            edge.push_back(p);
        }
    });
    while (!edge.empty()) {
        std::vector<std::pair<Point, Point>> joins;
        for (const Point p : std::exchange(edge, {})) {
            const auto unlikeness = [&](Point way) {
                const Rgba a = picture[p];
                const Rgba b = picture.value_or(p + way, {});
                return std::pair{!plan.contains(p + way) || is_unsure(p + way),
                                 std::abs(a.red - b.red) + std::abs(a.green - b.green) +
                                     std::abs(a.blue - b.blue)};
            };
            if (const Point way = std::ranges::min(four_ways, {}, unlikeness);
                is_unsure(p) && !unlikeness(way).first) {
                joins.emplace_back(p, p + way);
            }
        }
        for (const auto& [p, like] : joins) {
            if (is_unsure(p)) {
                plan[p] = plan[like];
                picture[p] = picture[like];
                std::ranges::transform(four_ways, std::back_inserter(edge),
                                       [at = p](Point way) { return at + way; });
            }
        }
        std::erase_if(edge, std::not_fn(is_unsure));
    }
    std::ranges::replace(plan.cells(), ground::unsure, ground::sea);
}

/// A line with the same thing on every side divides nothing. It is lettering, or a slip of the pen.
void rub_out_marks(Plan& plan) {
    const Patches patches{plan};
    const auto beside = surroundings(plan, patches);
    const Grid<int> depths = depths_in(plan);
    std::vector<int> deepest(patches.count());
    for_each_point(plan.bounds(), [&](Point p) {
        int& depth = deepest[*patches.index_at(p)];
        depth = std::max(depth, depths[p]);
    });
    for_each_point(plan.bounds(), [&](Point p) {
        const int index = *patches.index_at(p);
        const auto& sides = beside[index];
        if (plan[p] == ground::border && sides.size() == 1 && deepest[index] <= deepest_stroke) {
            plan[p] = *sides.begin();
        }
    });
}

} // namespace

void retouch(Legend& legend, const Image& picture) {
    const auto count = static_cast<int>(legend.colours.size());
    doubt_specks(legend.plan, count);
    settle_doubts(legend.plan, picture);
    rub_out_marks(legend.plan);
}

} // namespace coverdisc::risk::making
