// Phrases that more than one screen needs.
#pragma once

#include "risk/players/seat.hpp"

#include <string>
#include <string_view>
#include <vector>

namespace coverdisc::risk {

std::string capitalised(std::string_view words);

/// One short word: "human", "easy", "bot".
std::string kind_of(const Seat& seat);

/// A message that says why these players' bots have not been started.
std::string news_of_stand_ins(const std::vector<Player>& players);

/// As an order: "hold all of Asia and Africa".
std::string in_words(const Mission& mission, const Board& board);

/// How a finished game was won.
std::string story_of_victory(const Game& game, Player winner);

/// Who holds a region, or has most of it: "Red holds it", "Blue has 4 of 7".
std::string who_holds(const Game& game, int region);

} // namespace coverdisc::risk
