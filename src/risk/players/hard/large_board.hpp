// How `hard` plays on a board that is too large for one plan to cover.
#pragma once

#include "risk/players/hard/sector.hpp"
#include "risk/players/hard/weights.hpp"
#include "risk/players/seat.hpp"

#include <vector>

namespace coverdisc::risk::hard {

/// No decision plans in more sectors than this, which bounds its work on a board of any size.
inline constexpr int most_sectors = 12;

/// Sectors around the places where the mover's armies or new units could do most, best first.
/// There is always one.
std::vector<Sector> promising_sectors(const Game& game);

/// Plans in each of those, and makes the first move of the plan that gains most.
Choice decide_by_sectors(const Game& game, const Weights& weights);

} // namespace coverdisc::risk::hard
