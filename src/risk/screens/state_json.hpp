#pragma once

#include "risk/screens/game_screen.hpp"

#include <string>

namespace coverdisc::risk {

/// What a script's `state` line writes.
std::string state_json(const GameScreen& game_screen);
/// The same, until the players have been chosen.
std::string state_json(Point view);

} // namespace coverdisc::risk
