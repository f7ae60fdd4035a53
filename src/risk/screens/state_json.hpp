#pragma once

#include "risk/match.hpp"
#include "risk/screens/map_view.hpp"

#include <string>

namespace coverdisc::risk {

/// What a script's `state` line writes. There is no match until the players have been chosen.
std::string state_json(const Match* match, Point view, const Marks& marks = {});

} // namespace coverdisc::risk
