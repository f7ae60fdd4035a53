// The parts of a game as short pieces of text.
#pragma once

#include "risk/rules/mission.hpp"
#include "risk/rules/move.hpp"

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace coverdisc::risk {

/// Such as "attack 12 13 652 41" or "end cavalry".
std::string to_notation(const Step& step);

/// Checks the spelling only. Whether the step is legal is for the Game to say.
std::optional<Step> parse_step(std::string_view line);

/// Such as "regions 2 5", "player 3 or 24" or "territories 18 of 2".
std::string to_notation(const Mission& mission);
std::optional<Mission> parse_mission(std::string_view line);

/// One for each card.
std::vector<std::string_view> names_of(const Hand& hand);

/// "Setting up", "Round 1".
std::string name_of_round(std::uint64_t round);

} // namespace coverdisc::risk
