// The figures of one game, worked out from its record.
#pragma once

#include "risk/game/match.hpp"

#include <array>
#include <vector>

namespace coverdisc::risk {

struct Standing {
    int territories = 0;
    int units = 0;
    /// What land and regions pay together.
    int income = 0;

    bool operator==(const Standing&) const = default;
};

/// Of attacking and defending together.
struct Luck {
    /// How often each face came up, from 1.
    std::array<int, 6> faces{};
    /// The pairs of dice that were won, and how many the odds of those rolls promised.
    int won = 0;
    double expected = 0;
};

struct PlayerStatistics {
    /// As each round began, and then as things now stand.
    std::vector<Standing> standings;
    Luck luck;
};

/// By player.
std::vector<PlayerStatistics> statistics_of(const Board& board, const Record& record);

} // namespace coverdisc::risk
