#include "risk/rules/odds.hpp"

#include "formats/base/grid.hpp"
#include "risk/rules/dice.hpp"

namespace coverdisc::risk {
namespace {

/// The chance that one roll costs the attacker 0, 1 or 2 units.
using RollOdds = std::array<double, most_defending_dice + 1>;

RollOdds enumerate_rolls(int attack_dice, int defence_dice) {
    int throws = 1;
    for (int die = 0; die < attack_dice + defence_dice; ++die) {
        throws *= 6;
    }
    RollOdds odds{};
    for (int number = 0; number < throws; ++number) {
        Roll roll;
        for (int die = 0, faces = number; die < attack_dice + defence_dice; ++die, faces /= 6) {
            (die < attack_dice ? roll.attack : roll.defence).add(faces % 6 + 1);
        }
        odds[roll.losses().attacker] += 1.0 / throws;
    }
    return odds;
}

/// Indexed by {attacking dice, defending dice}.
const Grid<RollOdds>& odds_of_rolls() {
    static const auto table = [] {
        Grid<RollOdds> rolls{{most_attacking_dice + 1, most_defending_dice + 1}};
        for_each_point({1, 1, most_attacking_dice, most_defending_dice},
                       [&](Point dice) { rolls[dice] = enumerate_rolls(dice.x, dice.y); });
        return rolls;
    }();
    return table;
}

/// Indexed by {attackers, defenders}.
Grid<double> tabulate() {
    const Grid<RollOdds>& rolls = odds_of_rolls();
    Grid<double> chance{{largest_exact_army + 1, largest_exact_army + 1}};
    for_each_point(chance.bounds(), [&](Point armies) {
        if (armies.x == 0 || armies.y == 0) {
            chance[armies] = armies.y == 0 ? 1 : 0;
            return;
        }
        const Point dice{attacking_dice(armies.x + 1), defending_dice(armies.y)};
        const int pairs = std::min(dice.x, dice.y);
        for (int lost = 0; lost <= pairs; ++lost) {
            chance[armies] += rolls[dice][lost] * chance[armies - Point{lost, pairs - lost}];
        }
    });
    return chance;
}

} // namespace

double chance_of_capture(int attackers, int defenders) {
    static const Grid<double> table = tabulate();
    if (const long long larger = std::max(attackers, defenders); larger > largest_exact_army) {
        attackers = static_cast<int>(attackers * (largest_exact_army + 0LL) / larger);
        defenders = static_cast<int>(defenders * (largest_exact_army + 0LL) / larger);
    }
    return table[{attackers, defenders}];
}

double mean_loss_of_attacker(int attack_dice, int defence_dice) {
    const RollOdds& odds = odds_of_rolls()[{attack_dice, defence_dice}];
    return odds[1] + 2 * odds[2];
}

} // namespace coverdisc::risk
