#pragma once

namespace coverdisc::risk {

/// Numbered from 0, in order of play.
using Player = int;

/// The owner of a territory that has yet to be claimed.
inline constexpr Player nobody = -1;

inline constexpr int fewest_players = 2;
inline constexpr int most_players = 6;

} // namespace coverdisc::risk
