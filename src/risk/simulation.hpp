#pragma once

#include "formats/grid.hpp"
#include "risk/players/seat.hpp"

#include <array>
#include <cstdint>
#include <vector>

namespace coverdisc::risk {

/// A game that is still going after this many rounds is given up.
inline constexpr int round_limit = 500;

/// What came of some games. All whole numbers, so that the order of adding cannot matter.
struct Tally {
    /// How many rolls cost the attacker 0, 1 and 2 units.
    using RollCounts = std::array<std::int64_t, most_defending_dice + 1>;

    int games = 0;
    int unfinished = 0;
    std::int64_t rounds = 0;
    /// By place in the list of seats, wherever that seat sat.
    std::array<int, most_players> wins{};
    /// Indexed by {attacking dice, defending dice}.
    Grid<RollCounts> rolls{{most_attacking_dice + 1, most_defending_dice + 1}};

    bool operator==(const Tally&) const = default;
};

struct Simulation {
    Seats seats; ///< All computers. They move up one place for each game.
    int games = 1;
    std::uint64_t seed = 0;
    int jobs = 1; ///< Threads. They make no difference to the result.
};

Tally simulate(const Board& board, const Simulation& simulation);

} // namespace coverdisc::risk
