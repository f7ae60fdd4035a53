// Keeping a stock true to its map, and keeping its secrets.
#pragma once

#include "mapmaker/generator/rooms.hpp"

namespace coverdisc::mapmaker {

/// After the cells have changed: drops whatever has lost its place, and unlocks a door whose key
/// has. Gives a sentence for each change.
std::vector<std::string> fit_stock_to_cells(Dungeon& dungeon);
/// Unlocks any door whose key cannot be reached first.
void unlock_impassable(Dungeon& dungeon);

/// The first cell that cannot be reached from the first room, if there is one.
std::optional<Point> find_unreachable(const Dungeon& dungeon);

/// As a picture shows it to those who are exploring: no contents, and wall for each secret door.
Dungeon without_secrets(Dungeon dungeon);
/// The same, with rock in place of all that lies only behind those doors. It has no seed either,
/// since that would give the rest.
Dungeon for_players(Dungeon dungeon);

/// Null if it has none.
const Description* description_of(const Room& room, const Dungeon& dungeon);
/// In reading order.
std::vector<std::pair<Point, const Item*>> items_in(const Room& room, const Dungeon& dungeon);

} // namespace coverdisc::mapmaker
