// Brings a plan into line with !Risk's notes for map makers.
#pragma once

#include "risk/making/plan.hpp"

namespace coverdisc::risk::making {

/// Draws a border wherever a territory has none: in the sea along a coast, and on the larger of
/// two territories that touch. None of the `count` territories loses all its land.
void add_borders(Plan& plan, int count);

/// Leaves each territory only as many sections as the original can flood. Its smallest islands
/// become neutral land, and mere crumbs become border. Returns those that lost an island.
Territories limit_sections(Plan& plan, int count);

} // namespace coverdisc::risk::making
