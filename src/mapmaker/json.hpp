// Saved maps. The cells are stored and not dug again, so a map may be edited by hand.
#pragma once

#include "formats/bytes.hpp"
#include "mapmaker/generator/dungeon.hpp"

#include <string>
#include <string_view>

namespace coverdisc::mapmaker {

Bytes to_json(const Dungeon& dungeon);

/// Throws InputError, unless the settings are in range, the edge is solid and all is within reach.
Dungeon read_dungeon(std::string_view json, const std::string& file);

} // namespace coverdisc::mapmaker
