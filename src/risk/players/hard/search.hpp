#pragma once

#include "risk/players/hard/plan.hpp"

namespace coverdisc::risk::hard {

/// The best plan found for placing `reserve` units and then attacking. It may have no assaults.
Plan best_plan(const Situation& situation, const Position& start, int reserve);

/// The best found for placing `reserve` units and doing no more.
Plan best_placing(const Situation& situation, const Position& start, int reserve);

/// `plan`, with some of its units placed elsewhere if they do more good there.
Plan spread_out(const Situation& situation, const Position& start, Plan plan);

} // namespace coverdisc::risk::hard
