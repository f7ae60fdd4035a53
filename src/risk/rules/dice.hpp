#pragma once

#include "core/random.hpp"

#include <algorithm>
#include <array>
#include <cstdint>

namespace coverdisc::risk {

inline constexpr int most_attacking_dice = 3;
inline constexpr int most_defending_dice = 2;

/// One side's dice, kept highest first.
class Dice {
public:
    int count() const { return count_; }
    int operator[](int rank) const { return faces_[rank]; }

    void add(int face);

    bool operator==(const Dice&) const = default;

private:
    std::array<std::uint8_t, most_attacking_dice> faces_{};
    std::uint8_t count_ = 0;
};

struct Losses {
    int attacker = 0;
    int defender = 0;

    bool operator==(const Losses&) const = default;
};

struct Roll {
    Dice attack;
    Dice defence;

    /// Highest meets highest, and second meets second. The defender wins a tie.
    Losses losses() const;

    bool operator==(const Roll&) const = default;
};

/// A die for each unit but the one that stays behind.
constexpr int attacking_dice(int units) {
    return std::min(units - 1, most_attacking_dice);
}

constexpr int defending_dice(int units) {
    return std::min(units, most_defending_dice);
}

Dice throw_dice(int count, Random& random);

} // namespace coverdisc::risk
