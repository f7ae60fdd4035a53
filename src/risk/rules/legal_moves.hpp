#pragma once

#include "risk/rules/game.hpp"

#include <vector>

namespace coverdisc::risk {

/// A legal move, with its number of units still to be chosen.
struct LegalMove {
    Move move;
    /// For an Attack: how few units the attacker may roll on down to.
    UnitRange units;

    /// The move with `count` units, if it is a kind that has any.
    Move with_units(int count) const;
};

/// Empty only when the game is over.
std::vector<LegalMove> legal_moves(const Game& game);

} // namespace coverdisc::risk
