// Steps as short lines of text, such as "attack 12 13 652 41" or "end cavalry".
#pragma once

#include "risk/rules/move.hpp"

#include <optional>
#include <string>
#include <string_view>

namespace coverdisc::risk {

std::string to_notation(const Step& step);

/// Checks the spelling only. Whether the step is legal is for the Game to say.
std::optional<Step> parse_step(std::string_view line);

} // namespace coverdisc::risk
