#pragma once

#include "risk/rules/cards.hpp"
#include "risk/rules/dice.hpp"
#include "risk/rules/player.hpp"
#include "risk/rules/territory.hpp"

#include <optional>
#include <variant>

namespace coverdisc::risk {

struct Trade {
    CardSet set;
    bool operator==(const Trade&) const = default;
};

struct Deploy {
    Territory to;
    int units = 0;
    bool operator==(const Deploy&) const = default;
};

struct Rest {
    bool operator==(const Rest&) const = default;
};

/// One roll of the dice.
struct Attack {
    Territory from;
    Territory to;
    bool operator==(const Attack&) const = default;
};

/// Takes units into the territory that has just fallen.
struct Occupy {
    int units = 0;
    bool operator==(const Occupy&) const = default;
};

/// The movement that ends a turn.
struct March {
    Territory from;
    Territory to;
    int units = 0;
    bool operator==(const March&) const = default;
};

struct EndTurn {
    bool operator==(const EndTurn&) const = default;
};

/// The one move that may be made out of turn. The player's armies stay, and only defend.
struct Resign {
    Player player = 0;
    bool operator==(const Resign&) const = default;
};

using Move = std::variant<Trade, Deploy, Rest, Attack, Occupy, March, EndTurn, Resign>;

/// A move, and all that chance had to say about it.
struct Step {
    Move move;
    Roll roll;                ///< For an Attack.
    std::optional<Card> card; ///< For a move that ends a turn in which there was a capture.
    /// The one that `card` names; or for a Trade, the one that gains from a matching card.
    std::optional<Territory> territory;
    /// Set only for those who cannot see the mover's mission, when this step completes it.
    bool wins = false;

    bool operator==(const Step&) const = default;
};

} // namespace coverdisc::risk
