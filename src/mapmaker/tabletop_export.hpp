#pragma once

#include "formats/modern/universal_vtt.hpp"
#include "mapmaker/pictures/styles.hpp"

namespace coverdisc::mapmaker {

/// The largest squares that keep the picture within a texture.
int tabletop_cell_size(const Dungeon& dungeon);

/// The players see the picture, so it has no numbers or contents. A secret door is rock in it, and
/// has a short wall of its own where another door has a portal.
Tabletop to_tabletop(const Dungeon& dungeon, int cell_size, Style style, bool marks_first_room);

} // namespace coverdisc::mapmaker
