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

/// The pixels that a flood from `start` would fill.
std::vector<Point> area_at(const Draft& draft, Point start);

/// Also puts in the borders that this calls for, and takes out those that it leaves idle.
void paint(Draft& draft, const std::vector<Point>& pixels, Ink ink);

/// After painting: territories that have come to touch are made neighbours, those that have parted
/// cease to be, and numbers move on to their land. Returns the news, if there is any.
std::string follow_land(const Draft& before, Draft& draft);

} // namespace coverdisc::risk::editor
