// What regions, capitals and missions add to the worth of a position.
#pragma once

#include "risk/players/hard/dangers.hpp"

namespace coverdisc::risk::hard {

/// Those that we hold or could take, less those that rivals hold or could take.
float worth_of_regions(const Situation& situation, const Position& position,
                       const Dangers& dangers);

/// 0 in a game of conquest.
float worth_of_goal(const Situation& situation, const Position& position, const Dangers& dangers);

} // namespace coverdisc::risk::hard
