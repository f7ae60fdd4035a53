#pragma once

namespace coverdisc::risk {

/// The odds are exact for armies up to this size. Larger ones are scaled down to it, which errs
/// towards an even chance.
inline constexpr int largest_exact_army = 255;

/// The chance of capturing a territory by fighting to the end. `attackers` does not count the
/// unit that stays behind.
double chance_of_capture(int attackers, int defenders);

} // namespace coverdisc::risk
