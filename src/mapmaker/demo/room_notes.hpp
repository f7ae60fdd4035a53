#pragma once

#include "mapmaker/generator/rooms.hpp"

#include <string>

namespace coverdisc::mapmaker {

/// What the key says of the thing at `cell`, or else of the room there. Empty if there is neither.
std::string note_on(Point cell, const Dungeon& dungeon, const std::vector<Room>& rooms);

} // namespace coverdisc::mapmaker
