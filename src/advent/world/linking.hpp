#pragma once

#include "advent/world/adventure.hpp"

namespace coverdisc::advent {

/// Fills in all the rest of an adventure from its `files`, and notes what does not fit.
void link(Adventure& adventure);

} // namespace coverdisc::advent
