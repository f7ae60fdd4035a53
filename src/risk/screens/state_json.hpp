#pragma once

#include "formats/modern/json_output.hpp"
#include "risk/screens/game_screen.hpp"

#include <string>

namespace coverdisc::risk {

/// What a script's `state` line writes.
JsonObject state_of(const GameScreen& game_screen, const Connection* connection);
/// The same, until the players have been chosen.
JsonObject state_of(Point view);

} // namespace coverdisc::risk
