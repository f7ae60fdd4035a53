#pragma once

#include "formats/modern/tiled.hpp"
#include "mapmaker/generator/dungeon.hpp"

namespace coverdisc::mapmaker {

/// `tile_image` is the name of the picture of ink_tile_set().
TiledMap to_tiled(const Dungeon& dungeon, const std::string& tile_image, bool has_rooms);

} // namespace coverdisc::mapmaker
