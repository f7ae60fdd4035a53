#include "risk/making/numbers.hpp"

#include "risk/making/resample.hpp"

#include <algorithm>
#include <optional>
#include <set>
#include <span>
#include <tuple>

namespace coverdisc::risk::making {
namespace {

/// One more pixel of a number on its own land outweighs any gain in depth.
constexpr long long own_pixel = 1'000'000;
constexpr long long foreign_pixel = -own_pixel / 2;

bool overlap(Point a, Point b, Size size) {
    return !Rect::at(a, size).intersection(Rect::at(b, size)).empty();
}

/// depths_in() a part of a plan.
class Depths {
public:
    Depths(const Plan& plan, Rect area)
        : corner_(area.top_left()), depths_(depths_in(sampled(plan, area, 1))) {}

    int at(Point p) const { return depths_.value_or(p - corner_, 0); }

private:
    Point corner_;
    Grid<int> depths_;
};

/// How good a place each pixel is for part of one territory's number, as a summed-area table.
class PositionScores {
public:
    PositionScores(const Plan& plan, const Depths& depths, Territory t, Rect area)
        : corner_(area.top_left()), sums_({area.width + 1, area.height + 1}) {
        for_each_point(area, [&](Point p) {
            const Territory here = plan.value_or(p, nowhere);
            long long merit = 0;
            if (is_territory(here)) {
                merit = here == t ? own_pixel + depths.at(p) : foreign_pixel;
            }
            const Point at = p - corner_;
            sums_[at + Point{1, 1}] =
                merit + sums_[at + Point{1, 0}] + sums_[at + Point{0, 1}] - sums_[at];
        });
    }

    long long of(Rect area) const {
        const Rect r = area.moved(corner_ * -1);
        return sums_[{r.right(), r.bottom()}] - sums_[{r.x, r.bottom()}] - sums_[{r.right(), r.y}] +
               sums_[r.top_left()];
    }

private:
    Point corner_;
    Grid<long long> sums_;
};

Point best_place(const Plan& plan, const Depths& depths, Territory t, Rect extent,
                 std::span<const Point> others) {
    const Rect corners = extent.inset(-acorn::cell)
                             .intersection({0, 0, std::max(1, plan.width() - acorn::cell + 1),
                                            std::max(1, plan.height() - acorn::cell + 1)});
    const PositionScores scores{plan, depths, t, corners.inset(-number_size.width)};
    const Point middle = extent.centred(number_size).top_left();

    // In order: first digits apart, then merit, then nearness to the middle.
    std::optional<std::tuple<bool, long long, int>> best;
    Point place = middle;
    for_each_point(corners, [&](Point p) {
        // Most numbers have only the first digit.
        std::tuple score{
            true, 2 * scores.of(Rect::at(p, digit_size)) + scores.of(Rect::at(p, number_size)),
            -squared_length(p - middle)};
        if (best && score < *best) {
            return;
        }
        for (const Point other : others) {
            std::get<bool>(score) = std::get<bool>(score) && !overlap(p, other, digit_size);
            const Rect shared = Rect::at(p, number_size).intersection(Rect::at(other, number_size));
            std::get<long long>(score) -= 2 * own_pixel * shared.width * shared.height;
        }
        if (!best || score > *best) {
            best = score;
            place = p;
        }
    });
    return place;
}

/// All of a territory's extent, or if that is too large to search, a part that is well inland.
Rect area_to_search(const Plan& plan, Territory t, Rect extent) {
    constexpr int most_pixels = 320 * 256;
    constexpr int reach = 64;
    const int step = sampling_step(extent.size(), most_pixels);
    if (step == 1) {
        return extent;
    }
    // The samples may all miss a thin territory, but it has a pixel in its extent's top row.
    Point inland = extent.top_left();
    while (plan[inland] != t) {
        ++inland.x;
    }
    const Plan samples = sampled(plan, extent, step);
    const Grid<int> depths = depths_in(samples);
    int deepest = 0;
    for_each_point(samples.bounds(), [&](Point p) {
        if (samples[p] == t && depths[p] > deepest) {
            deepest = depths[p];
            inland = extent.top_left() + p * step;
        }
    });
    return Rect::at(inland, {1, 1}).inset(-reach).intersection(extent);
}

} // namespace

PerTerritory<Point> place_numbers(const Plan& plan, int count) {
    const Depths depths{plan, plan.bounds()};
    const PerTerritory<Rect> extents = extents_in(plan, count);
    const PerTerritory<int> sizes = sizes_in(plan, count);
    // The smallest have least choice, so they choose first.
    std::set<std::pair<int, Territory>> order;
    for (Territory t; t.index < count; ++t.index) {
        order.emplace(sizes[t], t);
    }
    PerTerritory<Point> numbers{count};
    std::vector<Point> placed;
    for (const auto& [size, t] : order) {
        numbers[t] = best_place(plan, depths, t, extents[t], placed);
        placed.push_back(numbers[t]);
    }
    return numbers;
}

Point place_number(const Plan& plan, Territory t, Rect extent, const PerTerritory<Point>& numbers) {
    if (extent.empty()) {
        return numbers[t];
    }
    std::vector<Point> others{numbers.begin(), numbers.end()};
    others.erase(others.begin() + t.index);
    const Rect area = area_to_search(plan, t, extent);
    return best_place(plan, Depths{plan, area}, t, area, others);
}

bool are_crowded(const PerTerritory<Point>& numbers) {
    for (auto a = numbers.begin(); a != numbers.end(); ++a) {
        if (std::any_of(numbers.begin(), a, [&](Point b) { return overlap(*a, b, digit_size); })) {
            return true;
        }
    }
    return false;
}

} // namespace coverdisc::risk::making
