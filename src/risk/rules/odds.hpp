#pragma once

namespace coverdisc::risk {

/// The odds are exact for armies up to this size. Larger ones are scaled down to it, which errs
/// towards an even chance.
inline constexpr int largest_exact_army = 255;

/// The chance of capturing a territory by fighting to the end. `attackers` does not count the
/// unit that stays behind.
double chance_of_capture(int attackers, int defenders);

/// How many units one roll of these dice costs the attacker, on average.
double mean_loss_of_attacker(int attack_dice, int defence_dice);

} // namespace coverdisc::risk
