// What is said to an outside bot, and what it says back: see docs/bots.md. host::Bot carries it.
#pragma once

#include "formats/modern/json_input.hpp"
#include "risk/players/seat.hpp"

#include <string>
#include <string_view>

namespace coverdisc::risk {

/// One line of JSON, without its line end: all that the player whose turn it is may know.
std::string write_request(const Game& game);

/// The legal choice that answers write_request(game). Otherwise throws InputError, naming `bot`.
Choice read_answer(const Game& game, const Seat& bot, std::string_view answer);

// The same in parts, for a game that is played by a link.

/// What `you` may know, or with nobody what a watcher may. Only the mover has any `legal` moves.
JsonObject request_for(const Game& game, std::optional<Player> you);
/// These two throw std::invalid_argument, saying what is wrong.
JsonInput parse_answer(std::string_view line);
Choice choice_in(const Game& game, const JsonInput& answer);
/// What choice_in() reads as `choice`, which must be legal.
JsonObject answer_for(const Game& game, const Choice& choice);

} // namespace coverdisc::risk
