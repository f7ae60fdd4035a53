#include "risk/players/hard/battle.hpp"

#include "formats/base/grid.hpp"
#include "risk/rules/dice.hpp"
#include "risk/rules/odds.hpp"

#include <cmath>

namespace coverdisc::risk::hard {
namespace {

constexpr int largest_army = 127;

/// The chance that a roll costs the attacker `lost` units, from counting every throw.
float chance_of_losing(Point dice, int lost) {
    using Throws = std::array<float, most_defending_dice + 1>;
    constexpr std::array<Throws, 6> counts{
        {{15, 21}, {125, 91}, {855, 441}, {55, 161}, {295, 420, 581}, {2890, 2611, 2275}}};
    const Throws& throws = counts[(dice.y - 1) * most_attacking_dice + dice.x - 1];
    return throws[lost] / (throws[0] + throws[1] + throws[2]);
}

/// Sums over the ways that a battle can end, each weighted by its chance, so that they can be
/// mixed.
struct Endings {
    float won = 0;
    float survivors = 0;
    float survivors_squared = 0;
    float attackers_left = 0;
    float defenders_left = 0;

    void add(const Endings& other, float chance) {
        won += chance * other.won;
        survivors += chance * other.survivors;
        survivors_squared += chance * other.survivors_squared;
        attackers_left += chance * other.attackers_left;
        defenders_left += chance * other.defenders_left;
    }
};

Endings stopping_at(Point armies) {
    const auto attackers = static_cast<float>(armies.x);
    return armies.y == 0 ? Endings{1, attackers, attackers * attackers}
                         : Endings{0, 0, 0, attackers, static_cast<float>(armies.y)};
}

/// Indexed by {attackers, defenders}.
Grid<Endings> tabulate() {
    constexpr float negligible = 1e-12F; // Any smaller would soon be subnormal, and slow.
    Grid<Endings> table{{largest_army + 2, largest_army + 1}};
    for_each_point(table.bounds(), [&](Point armies) {
        Endings& endings = table[armies];
        if (armies.x == 0 || armies.y == 0) {
            endings = stopping_at(armies);
            return;
        }
        const Point dice{attacking_dice(armies.x + 1), defending_dice(armies.y)};
        const int pairs = std::min(dice.x, dice.y);
        for (int lost = 0; lost <= pairs; ++lost) {
            const Point left = armies - Point{lost, pairs - lost};
            const bool goes_on = left.x >= most_attacking_dice || left.x > left.y;
            endings.add(goes_on ? table[left] : stopping_at(left), chance_of_losing(dice, lost));
        }
        if (endings.won < negligible) {
            endings.won = endings.survivors = endings.survivors_squared = 0;
        }
        if (endings.defenders_left < negligible) {
            endings.attackers_left = endings.defenders_left = 0;
        }
    });
    return table;
}

} // namespace

Forecast forecast(Army attackers, int defenders) {
    static const Grid<Endings> table = tabulate();
    // Two equally likely sizes stand for the whole distribution, with its mean and variance.
    const float spread = std::min(std::sqrt(attackers.variance), attackers.mean);
    const auto against = static_cast<float>(defenders);
    // To fit the table, attackers that will never be needed stand aside, and the rest are scaled.
    constexpr float ample_margin = 40;
    const float idle = std::max(0.0F, attackers.mean - spread - (2 * against + ample_margin));
    const float engaged = attackers.mean - idle;
    const float scale = std::max(1.0F, std::max(engaged + spread, against) / largest_army);
    const int column = std::max(1, static_cast<int>(std::round(against / scale)));
    Endings mixed;
    for (const float size : {(engaged - spread) / scale, (engaged + spread) / scale}) {
        const int whole = static_cast<int>(size);
        const float fraction = size - static_cast<float>(whole);
        mixed.add(table[{whole, column}], (1 - fraction) / 2);
        mixed.add(table[{whole + 1, column}], fraction / 2);
    }

    constexpr float never = 1e-4F;
    const float won = std::max(mixed.won, never);
    const float lost = std::max(1 - mixed.won, never);
    const float mean = mixed.survivors / won;
    const float variance = std::max(0.0F, mixed.survivors_squared / won - mean * mean);
    return {std::min(mixed.won, 1.0F),
            {idle + scale * mean, scale * scale * variance},
            scale * mixed.attackers_left / lost,
            scale * mixed.defenders_left / lost};
}

} // namespace coverdisc::risk::hard
