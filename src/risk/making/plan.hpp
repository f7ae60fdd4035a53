// A map before it has colours: what each pixel is.
#pragma once

#include "risk/map/survey.hpp"

#include <functional>
#include <optional>
#include <utility>

namespace coverdisc::risk::making {

/// Each pixel is a territory, or one of the kinds of `ground`.
using Plan = Grid<Territory>;

namespace ground {
inline constexpr Territory sea = nowhere;
inline constexpr Territory border{-2};
inline constexpr Territory neutral{-3};
inline constexpr Territory unsure{-4};
} // namespace ground

constexpr bool is_territory(Territory t) {
    return t.index >= 0;
}

/// Two territories, the lower first.
using Pair = std::pair<Territory, Territory>;

constexpr int squared_length(Point p) {
    return p.x * p.x + p.y * p.y;
}

/// How many pixels each of `count` territories has, in all or within `area`.
PerTerritory<int> sizes_in(const Plan& plan, int count, std::optional<Rect> area = {});
/// The smallest rectangle around each of `count` territories; empty for one with no land.
PerTerritory<Rect> extents_in(const Plan& plan, int count);

/// How many king's moves lead from each pixel to one that differs from it, or off the plan.
Grid<int> depths_in(const Plan& plan);

/// A plan in which some pixels have spread over others.
struct Spread {
    Plan plan;
    Grid<Point> source; ///< Where each pixel got its value from.
};

using Kinds = std::function<bool(Territory)>;

/// Spreads from everything that `spreads` at once, over whatever `yields`, for `reach` steps.
Spread spread(Plan plan, const Kinds& spreads, const Kinds& yields, int reach);

} // namespace coverdisc::risk::making
