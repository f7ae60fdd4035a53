// What the computer players do about the options that change how a game starts and how it is won.
// All take the side of the player whose turn it is, and look at no other player's mission.
#pragma once

#include "risk/players/seat.hpp"

#include <optional>

namespace coverdisc::risk {

/// A sound territory to claim, to make the capital, or to give a neutral unit. Nothing in any other
/// phase.
std::optional<Deploy> opening_pick(const Game& game);

/// That, or else one unit on the weakest part of the front: for a person who lets the rest of a
/// set-up be done for them.
Deploy spreading_pick(const Game& game);

/// An opening_pick(), or else whatever the goal calls for before any other placing: a guard for the
/// capital, or the garrisons that complete a mission.
std::optional<Deploy> urgent_placing(const Game& game);

/// How much taking each territory would do for a capital or mission game: most for one that is
/// needed, less for those on the way there, and far more once the goal is within reach.
class GoalPriorities {
public:
    explicit GoalPriorities(const Game& game);

    double operator[](Territory t) const { return pull_.size() == 0 ? 0 : pull_[t]; }

private:
    PerTerritory<double> pull_; ///< Empty in a game of conquest.
};

/// `move`, changed if it can be so that both territories count towards a mission of garrisons.
Occupy keeping_garrisons(const Game& game, Occupy move);

bool is_capital(const Game& game, Territory t);

} // namespace coverdisc::risk
