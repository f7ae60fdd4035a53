// Colours and lines that make a map's regions plain to see, even when players' colours cover it.
#pragma once

#include "risk/making/draft.hpp"

namespace coverdisc::risk::making {

/// Gives each territory a shade of its region's hue.
void shade_by_region(Draft& draft);

/// Outlines each region's coasts in its hue, darkens the borders between regions, and turns those
/// that cannot be crossed into rivers.
void outline_regions(Draft& draft);

/// The hue of a region, by its index.
Rgb hue_of(int region);

} // namespace coverdisc::risk::making
