// What is said to an outside bot, and what it says back: see docs/bots.md. host::Bot carries it.
#pragma once

#include "risk/players/seat.hpp"

#include <string>
#include <string_view>

namespace coverdisc::risk {

/// One line of JSON, without its line end: all that the player whose turn it is may know.
std::string write_request(const Game& game);

/// The legal choice that answers write_request(game). Otherwise throws InputError, naming `bot`.
Choice read_answer(const Game& game, const Seat& bot, std::string_view answer);

} // namespace coverdisc::risk
