// Saved maps. The cells are stored and not dug again, so a map may be edited by hand.
#pragma once

#include "formats/base/bytes.hpp"
#include "mapmaker/generator/dungeon.hpp"

#include <string>
#include <string_view>

namespace coverdisc::mapmaker {

Bytes to_json(const Dungeon& dungeon, bool has_room_numbers = true);

/// Whether it says that it is one, even if it is faulty.
bool looks_like_dungeon(ByteView bytes);

/// Throws InputError, unless the settings are in range, the edge is solid and all is within reach.
/// `changes` gets a sentence for each part of the stock that does not fit the rows.
Dungeon read_dungeon(std::string_view json, const std::string& file,
                     std::vector<std::string>* changes = nullptr);

} // namespace coverdisc::mapmaker
