#pragma once

#include "formats/riscos/map_data.hpp"
#include "risk/map/fault_log.hpp"
#include "risk/rules/board.hpp"

namespace coverdisc::risk {

/// Larger bonuses count as this, which keeps every army well within an int.
inline constexpr int greatest_bonus = 999;

/// The borders and regions of a MapData, leaving out whatever makes no sense.
Board make_board(const riscos::MapData& data, FaultLog& faults);

} // namespace coverdisc::risk
