// Ways of looking at a position that the computer players share. All take the side of the player
// whose turn it is.
#pragma once

#include "risk/players/best.hpp"
#include "risk/players/seat.hpp"

#include <optional>

namespace coverdisc::risk {

/// The largest enemy army that can attack `t`, or 0.
int greatest_threat(const Game& game, Territory t);

/// Own territories that face an enemy; all own territories, if one-way borders leave none.
Territories front_line(const Game& game);

std::optional<Trade> best_trade(const Game& game);

/// From 0, early in a game, to 1 once it has dragged on. Players take more risks as it grows, or
/// cautious ones would rest for ever.
double impatience(const Game& game);

/// How every computer plays once a game is very long, so that it ends: the leader masses one army
/// until that can sweep the map, and the others never rest, but attack at any odds. Nothing before
/// then.
std::optional<Choice> endgame(const Game& game);

/// Everything, unless that would leave the army with no one to attack.
Occupy press_on(const Game& game);

/// The largest army on the front line.
Territory spearhead(const Game& game);

int enemy_units(const Game& game);

/// The attack that is likeliest to succeed, scored by its chance.
Best<Attack> surest_attack(const Game& game);

/// Ends a turn of attacks, bringing up an army from behind the lines if there is one.
Move regroup(const Game& game);

/// What to do instead of attacking: rest if that is allowed, and otherwise regroup.
Move hold_back(const Game& game);

} // namespace coverdisc::risk
