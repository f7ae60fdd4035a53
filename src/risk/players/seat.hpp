#pragma once

#include "risk/rules/game.hpp"

#include <array>
#include <optional>
#include <string_view>
#include <vector>

namespace coverdisc::risk {

/// What a player decides to do next.
struct Choice {
    Move move;
    /// For an Attack: roll until the territory falls or the attacker is down to this many units.
    /// Without it, roll once.
    std::optional<int> down_to;
};

/// A computer player sees the position and nothing else, so it has no memory to save.
using Strategy = Choice (*)(const Game& game, Random& random);

Choice play_random(const Game& game, Random& random);
Choice play_easy(const Game& game, Random& random);
Choice play_normal(const Game& game, Random& random);

/// Who sits in one player's place.
struct Seat {
    std::string_view name;
    Strategy strategy = nullptr;

    bool is_human() const { return strategy == nullptr; }
    bool operator==(const Seat&) const = default;
};

using Seats = std::vector<Seat>;

namespace seats {
inline constexpr Seat human{"human"};
inline constexpr Seat random{"random", play_random};
inline constexpr Seat easy{"easy", play_easy};
inline constexpr Seat normal{"normal", play_normal};
inline constexpr std::array all{human, random, easy, normal};
} // namespace seats

std::optional<Seat> seat_named(std::string_view name);

/// From a list such as "human,easy,normal". Throws std::invalid_argument, saying what is wrong.
Seats parse_seats(std::string_view list);

} // namespace coverdisc::risk
