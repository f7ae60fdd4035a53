// What `play` and `simulate` are told about a game of !Risk.
#pragma once

#include "cli/command.hpp"
#include "risk/players/seat.hpp"

#include <string>

namespace coverdisc::cli {

struct GameOptions {
    risk::Seats seats;
};

/// `kinds` are the players that the help lists.
Options game_options(GameOptions& game, const std::string& kinds);

} // namespace coverdisc::cli
