#pragma once

#include "risk/making/plan.hpp"

namespace coverdisc::risk::making {

/// Scales a plan, up or down, and gives it borders. Every territory survives, and one
/// too small for a number swells to take it. The result is larger than `size` only if the numbers
/// would not fit otherwise. `homes` has a pixel for each territory, in case nothing else is left.
Plan rescaled(const Plan& plan, Size size, const PerTerritory<Point>& homes);

/// The pixel of each territory that is farthest inland.
PerTerritory<Point> hearts_of(const Plan& plan, int count);

} // namespace coverdisc::risk::making
