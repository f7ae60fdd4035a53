#pragma once

#include "risk/players/hard/plan.hpp"

#include <optional>
#include <vector>

namespace coverdisc::risk::hard {

/// What might be worth taking whole: the map, the goal, each rival, each two, and each region.
std::vector<TerritorySet> objectives(const Situation& situation, const Position& start);

/// Routes any number of armies over the targets, shares `reserve` among them, and stops wherever
/// that pays best. Nothing if the targets are far beyond our means.
std::optional<Plan> campaign(const Situation& situation, const Position& start, int reserve,
                             TerritorySet targets);

} // namespace coverdisc::risk::hard
