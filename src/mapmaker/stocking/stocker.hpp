#pragma once

#include "mapmaker/generator/dungeon.hpp"
#include "mapmaker/stocking/tables.hpp"

namespace coverdisc::mapmaker {

/// Doors, contents and descriptions, chosen by the dungeon's seed. Each key can be reached before
/// its door, by a way that has no secret door or gate. The time taken is in proportion to the
/// cells.
Stock make_stock(const Dungeon& dungeon, const Tables& tables, int levels_above = 0);

/// The level that lies `depth` flights below `top`, stocked if that is. Throws DigError.
Dungeon make_level(const Dungeon& top, int depth, const Tables& tables);

} // namespace coverdisc::mapmaker
