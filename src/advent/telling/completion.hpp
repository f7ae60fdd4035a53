#pragma once

#include "advent/rules/game.hpp"

#include <string>
#include <string_view>
#include <vector>

namespace coverdisc::advent {

/// What the last word of `line` could become, in order. It offers only words that the player has
/// been shown, so that it gives nothing away.
std::vector<std::string> completions_of(std::string_view line, const Game& game);

} // namespace coverdisc::advent
