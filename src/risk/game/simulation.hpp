#pragma once

#include "formats/base/grid.hpp"
#include "risk/players/seat.hpp"

#include <array>
#include <cstdint>
#include <functional>
#include <string>
#include <vector>

namespace coverdisc::risk {

/// A game that is still going after this many rounds is given up.
inline constexpr int round_limit = 500;

struct RegionTally {
    int held = 0; ///< Games in which someone came to hold it.
    int wins = 0; ///< Games that the first to do so went on to win.
    /// The units that its bonus gave. One that is much fought over seldom favours its first holder,
    /// however large it is, so this is what shows its weight.
    std::int64_t paid = 0;

    bool operator==(const RegionTally&) const = default;
};

/// What came of some games. All whole numbers, so that the order of adding cannot matter.
struct Tally {
    /// How many rolls cost the attacker 0, 1 and 2 units.
    using RollCounts = std::array<std::int64_t, most_defending_dice + 1>;

    int games = 0;
    int unfinished = 0;
    std::int64_t rounds = 0;
    /// All that were placed after setting up, wherever they came from.
    std::int64_t units = 0;
    /// By place in the list of seats, wherever that seat sat.
    std::array<int, most_players> wins{};
    std::array<int, most_players> wins_by_turn_order{};
    /// One for each of the board's, once a game has been played.
    std::vector<RegionTally> regions;
    /// Indexed by {attacking dice, defending dice}.
    Grid<RollCounts> rolls{{most_attacking_dice + 1, most_defending_dice + 1}};

    /// The share of all units, from 0 to 1, that a region's bonus gave.
    double share_paid_by(const RegionTally& region) const {
        return units == 0 ? 0 : static_cast<double>(region.paid) / static_cast<double>(units);
    }
    bool operator==(const Tally&) const = default;
};

/// A range of shares, from 0 to 1.
struct Interval {
    double low = 0;
    double high = 0;
};

/// Wilson's 95% confidence interval for the chance of winning.
Interval confidence_interval(int wins, int games);

/// A running bot: takes a request, and returns the answer.
using BotLine = std::function<std::string(std::string request)>;

struct Simulation {
    Seats seats; ///< No humans. They move up one place for each game.
    int games = 1;
    std::uint64_t seed = 0;
    int jobs = 1; ///< They make no difference to the result.
    Rules rules;
    /// Needed only if there are bots. Any of the jobs may call it.
    std::function<BotLine(const Seat&)> start_bot;
    /// Does each of so many jobs. A host that has threads can do them at once.
    std::function<void(int, const std::function<void(int)>&)> run_jobs = [](int count,
                                                                            const auto& job) {
        for (int number = 0; number < count; ++number) {
            job(number);
        }
    };
};

/// Throws InputError if a bot fails.
Tally simulate(const Board& board, const Simulation& simulation);

} // namespace coverdisc::risk
