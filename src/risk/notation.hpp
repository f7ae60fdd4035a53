// Steps as short lines of text, such as "attack 12 13 652 41" or "end cavalry".
#pragma once

#include "risk/rules/mission.hpp"
#include "risk/rules/move.hpp"

#include <optional>
#include <string>
#include <string_view>

namespace coverdisc::risk {

std::string to_notation(const Step& step);

/// Checks the spelling only. Whether the step is legal is for the Game to say.
std::optional<Step> parse_step(std::string_view line);

/// Such as "regions 2 5", "player 3 or 24" or "territories 18 of 2".
std::string to_notation(const Mission& mission);
std::optional<Mission> parse_mission(std::string_view line);

} // namespace coverdisc::risk
