// Which territories a picture makes neighbours.
#pragma once

#include "risk/making/draft.hpp"

#include <set>
#include <vector>

namespace coverdisc::risk::making {

/// The territories that face each other across no more than `thickest` pixels of border. Meeting
/// at a corner is not enough.
std::set<Pair> land_borders(const Plan& plan, int thickest);
/// The same, from `area` alone. It is right for each pair that comes within reach only there.
std::set<Pair> land_borders(const Draft& draft, Rect area, int thickest);

/// The shortest crossings that, with `borders`, join all `count` territories up. They go over
/// neutral land only where no sea will do.
std::vector<Pair> crossings_needed(const Plan& plan, int count, const std::set<Pair>& borders);

} // namespace coverdisc::risk::making
