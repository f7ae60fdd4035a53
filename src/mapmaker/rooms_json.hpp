// The parts of a saved map that tell of its rooms, its doors and its stock.
#pragma once

#include "formats/modern/json_input.hpp"
#include "mapmaker/generator/dungeon.hpp"

namespace coverdisc::mapmaker {

/// Appends members, each on lines of its own, with a comma before it.
void append_rooms_and_stock(Bytes& json, const Dungeon& dungeon, bool has_numbers);

/// Nothing if it is not stocked. `dungeon` has its cells already. Throws InputError.
std::optional<Stock> read_stock(const JsonInput& json, const Dungeon& dungeon);

std::string_view side_name(Point way);
/// "door", "locked", "secret", "gate", "archway" or "opening".
std::string_view exit_kind(const Dungeon& dungeon, Point at);

} // namespace coverdisc::mapmaker
