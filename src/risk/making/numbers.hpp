// Where each territory's count of units is printed.
#pragma once

#include "acorn/font.hpp"
#include "risk/making/plan.hpp"

namespace coverdisc::risk::making {

inline constexpr Size digit_size{acorn::cell, acorn::cell};
inline constexpr Size number_size{2 * acorn::cell, acorn::cell};

/// The top left of each of `count` territories' numbers: as much on its own land and as far
/// inland as can be, and clear of the others.
PerTerritory<Point> place_numbers(const Plan& plan, int count);

/// A new place for one of `numbers`, while the rest stay. With no land, it stays too.
/// `extent` is as extents_in() gives it.
Point place_number(const Plan& plan, Territory t, Rect extent, const PerTerritory<Point>& numbers);

/// Whether any two numbers' first digits overlap.
bool are_crowded(const PerTerritory<Point>& numbers);

} // namespace coverdisc::risk::making
