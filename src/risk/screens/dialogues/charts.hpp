// The pictures on the pages of the statistics.
#pragma once

#include "acorn/painter.hpp"
#include "risk/game/statistics.hpp"
#include "risk/screens/board/roster.hpp"

#include <span>

namespace coverdisc::risk {

/// A line for each player, round by round, over a key that gives the latest figures.
void draw_graph(acorn::Painter& painter, Rect area, std::span<const PlayerStatistics> players,
                int Standing::*figure, const Roster& roster);

/// For each player, the faces thrown and the pairs won, beside what fair dice would give.
void draw_luck(acorn::Painter& painter, Rect area, std::span<const PlayerStatistics> players,
               const Roster& roster);

} // namespace coverdisc::risk
