// Painting that keeps a map in order as it goes: borders, neighbours and numbers follow the land.
#pragma once

#include "risk/making/draft.hpp"

#include <string>

namespace coverdisc::risk::editor {

using making::Draft;

/// A territory, or sea, border or neutral land.
using Ink = Territory;

/// The pixels that a round brush covers. Its width is odd.
std::vector<Point> footprint(Point centre, int width);

/// Also puts in the borders that this calls for, and takes out those that it leaves idle. Returns
/// a rectangle around all that it may have changed.
Rect paint(Draft& draft, const std::vector<Point>& pixels, Ink ink);

/// Paints all that a flood from `start` reaches.
Rect fill(Draft& draft, Point start, Ink ink);

/// After painting within `changed`: territories that have come to touch are made neighbours, those
/// that have parted cease to be, and numbers move on to their land. Returns the news, if any.
std::string follow_land(const Draft& before, Draft& draft, Rect changed);

} // namespace coverdisc::risk::editor
