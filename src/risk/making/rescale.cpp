#include "risk/making/rescale.hpp"

#include "risk/making/borders.hpp"
#include "risk/making/numbers.hpp"
#include "risk/making/resample.hpp"

namespace coverdisc::risk::making {
namespace {

/// Gives each territory the ground under its first digit, and what it can of a rim around that.
void make_room_for_numbers(Plan& plan, int count) {
    const PerTerritory<Point> numbers = place_numbers(plan, count);
    for (const int rim : {1, 0}) {
        for (Territory t; t.index < count; ++t.index) {
            const Rect room = Rect::at(numbers[t], digit_size).inset(-rim);
            for_each_point(room.intersection(plan.bounds()), [&](Point p) {
                const Point doubled =
                    (p - room.top_left()) * 2 - Point{room.width - 1, room.height - 1};
                if (squared_length(doubled) <= (room.width + 1) * (room.width + 1)) {
                    plan[p] = t;
                }
            });
        }
    }
}

/// Scaling leaves crumbs, which would each need a flood point.
void sweep_up_crumbs(Plan& plan) {
    constexpr int largest_crumb = 4;
    const AreasOf<Territory> areas{plan};
    for_each_point(plan.bounds(), [&](Point p) {
        plan[p] = areas[*areas.index_at(p)].pixels <= largest_crumb ? ground::unsure : plan[p];
    });
    const auto is_unsure = [](Territory t) { return t == ground::unsure; };
    plan = spread(plan, std::not_fn(is_unsure), is_unsure, plan.width() + plan.height()).plan;
    std::ranges::replace(plan.cells(), ground::unsure, ground::sea);
}

/// Gives `t` the nearest pixel to `home` that is not the last of another territory.
void settle(Plan& plan, Territory t, Point home, int count) {
    const PerTerritory<int> sizes = sizes_in(plan, count);
    std::optional<Point> nearest;
    for_each_point(plan.bounds(), [&](Point p) {
        if ((!is_territory(plan[p]) || sizes[plan[p]] > 1) &&
            (!nearest || squared_length(p - home) < squared_length(*nearest - home))) {
            nearest = p;
        }
    });
    plan[nearest.value_or(Point{})] = t;
}

Plan scaled_to(const Plan& plan, Size size, const PerTerritory<Point>& homes) {
    // Land has the casting vote, which keeps thin islands and isthmuses.
    Plan scaled = resampled(plan, size, [](Territory t) { return is_territory(t) ? 3 : 2; });
    sweep_up_crumbs(scaled);

    const PerTerritory<int> sizes = sizes_in(scaled, homes.size());
    for (Territory t; t.index < homes.size(); ++t.index) {
        if (sizes[t] == 0) {
            settle(scaled, t, scaled_point(homes[t], plan.size(), size), homes.size());
        }
    }
    make_room_for_numbers(scaled, homes.size());
    sweep_up_crumbs(scaled);
    add_borders(scaled, homes.size());
    return scaled;
}

/// Whether every territory has land under at least a quarter of a digit that is its own alone.
bool is_legible(const Plan& plan, int count) {
    const PerTerritory<Point> numbers = place_numbers(plan, count);
    for (Territory t; t.index < count; ++t.index) {
        int pixels = 0;
        for_each_point(Rect::at(numbers[t], digit_size),
                       [&](Point p) { pixels += plan.value_or(p, nowhere) == t ? 1 : 0; });
        if (4 * pixels < digit_size.width * digit_size.height) {
            return false;
        }
    }
    return !are_crowded(numbers);
}

} // namespace

Plan rescaled(const Plan& plan, Size size, const PerTerritory<Point>& homes) {
    constexpr int longest_side = 2048;
    for (;; size = {size.width + size.width / 4 + 1, size.height + size.height / 4 + 1}) {
        Plan scaled = scaled_to(plan, size, homes);
        if (is_legible(scaled, homes.size()) || std::max(size.width, size.height) > longest_side) {
            return scaled;
        }
    }
}

PerTerritory<Point> hearts_of(const Plan& plan, int count) {
    const Grid<int> depths = depths_in(plan);
    PerTerritory<Point> hearts{count};
    PerTerritory<int> deepest{count};
    for_each_point(plan.bounds(), [&](Point p) {
        if (is_territory(plan[p]) && depths[p] > deepest[plan[p]]) {
            deepest[plan[p]] = depths[p];
            hearts[plan[p]] = p;
        }
    });
    return hearts;
}

} // namespace coverdisc::risk::making
