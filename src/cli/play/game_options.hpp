// What `play` and `simulate` are told about a game of !Risk.
#pragma once

#include "cli/command.hpp"
#include "host/posix/bot.hpp"
#include "risk/players/seat.hpp"

#include <string>

namespace coverdisc::cli {

struct GameOptions {
    risk::Seats seats;
    risk::Rules rules;
    host::Bot::Seconds bot_timeout = host::Bot::usual_timeout;
};

/// `kinds` are the players that the help lists.
Options game_options(GameOptions& game, const std::string& kinds);

} // namespace coverdisc::cli
