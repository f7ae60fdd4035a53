#pragma once

#include "core/random.hpp"
#include "mapmaker/generator/dungeon.hpp"

namespace coverdisc::mapmaker {

/// Turns floor or corridor cells, all equally likely, into stairs. Throws DigError if there are
/// too few.
void place_stairs(Dungeon& dungeon, Random& random);

} // namespace coverdisc::mapmaker
