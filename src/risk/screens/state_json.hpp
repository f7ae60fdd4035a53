#pragma once

#include "risk/screens/table.hpp"

#include <string>

namespace coverdisc::risk {

/// What a script's `state` line writes.
std::string state_json(const Table& table);
/// The same, until the players have been chosen.
std::string state_json(Point view);

} // namespace coverdisc::risk
