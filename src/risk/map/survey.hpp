#pragma once

#include "risk/map/fault_log.hpp"
#include "risk/map/placement.hpp"

namespace coverdisc::risk {

inline constexpr Territory nowhere{-1};

/// Where the territories lie on a map's sprite.
struct Survey {
    /// `nowhere` for sea, borders and neutral land.
    Grid<Territory> land;
    /// How many pixels each territory's floods reach.
    PerTerritory<int> pixels;
    /// The top left of each territory's number.
    PerTerritory<Point> number_at;
};

/// Floods every territory from its points.
Survey survey(const riscos::MapData& data, const Areas& areas, Fit fit, FaultLog& faults);
/// Notes the same faults, without the cost of flooding.
void check_floods(const riscos::MapData& data, const Areas& areas, Fit fit, FaultLog& faults);

} // namespace coverdisc::risk
