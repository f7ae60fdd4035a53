// AdVent's notes say nothing of how fights went, so these rules are invented. They go by the
// ratios of an adventure's numbers and not by their size. docs/fidelity.md has the reasoning.
#pragma once

#include "advent/rules/game.hpp"
#include "core/random.hpp"

namespace coverdisc::advent {

/// The most of each blow that armour can stop.
inline constexpr int most_armour_percent = 90;

// Each needs a monster in the player's room.

steps::Hit player_blow(const Game& game, Random& random);
steps::Hurt monster_blow(const Game& game, Random& random);
/// A bad monster's first blow, as the player comes in. It never misses.
steps::Hurt ambush(const Game& game, Random& random);

/// What a fight to the end should cost, as a share of the hit points that the player has now.
double expected_cost(const Game& game);

} // namespace coverdisc::advent
