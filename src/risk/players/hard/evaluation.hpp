#pragma once

#include "risk/players/hard/situation.hpp"

namespace coverdisc::risk::hard {

/// What it would be worth to end the turn in this position, in units. Only differences between
/// positions of one situation mean anything.
float evaluate(const Situation& situation, const Position& position);

bool is_won(const Situation& situation, const Position& position);

} // namespace coverdisc::risk::hard
