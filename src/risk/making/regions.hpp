// Regions for a map whose maker has given none.
#pragma once

#include "risk/making/draft.hpp"

namespace coverdisc::risk::making {

/// Replaces the regions with "Region 1" and so on: each joined up, in one part of the map, and of
/// about five territories. The territories must all be joined up.
void group_into_regions(Draft& draft);

/// A region is worth more for being large, and for having many ways in to guard.
int fair_bonus(const Draft& draft, int region);

} // namespace coverdisc::risk::making
