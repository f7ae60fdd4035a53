#pragma once

#include "risk/players/hard/outlook.hpp"

namespace coverdisc::risk::hard {

/// What it would be worth to end the turn in this position, in units. Only differences between
/// positions of one outlook mean anything.
float judge(const Outlook& outlook, const Position& position);

bool is_won(const Outlook& outlook, const Position& position);

} // namespace coverdisc::risk::hard
