// The dotted lines that show which territories are neighbours without touching.
#pragma once

#include "risk/making/draft.hpp"

namespace coverdisc::risk::making {

/// Dots the shortest way that keeps to the sea, and clear of other coasts. It goes off one side of
/// the map and on at the other if that is far shorter.
void draw_route(Draft& draft, Pair pair);
/// The same, except that a long route on a large map is found in less detail, to bound the work.
void draw_route_quickly(Draft& draft, Pair pair);

/// Rubs out the dots that lead from one to the other, if any do.
void erase_route(Draft& draft, Pair pair);

} // namespace coverdisc::risk::making
