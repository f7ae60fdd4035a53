// Who could wipe out whom, in the round that follows our turn.
#pragma once

#include "risk/players/hard/situation.hpp"

namespace coverdisc::risk::hard {

/// What we stand to gain by a player's being left within our reach, less what we stand to lose by
/// leaving one, or ourselves, within another's. `cards` is what we shall hold.
float worth_of_replies(const Situation& situation, const Position& position, int cards);

} // namespace coverdisc::risk::hard
