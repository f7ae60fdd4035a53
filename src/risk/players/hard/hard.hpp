#pragma once

#include "risk/players/hard/weights.hpp"
#include "risk/players/seat.hpp"

namespace coverdisc::risk::hard {

bool is_duel(const Game& game);

/// play_hard(), with weights of the caller's choosing.
Choice play(const Game& game, const Weights& weights);

} // namespace coverdisc::risk::hard
