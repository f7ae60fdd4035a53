#pragma once

#include "formats/base/files.hpp"
#include "mapmaker/generator/dungeon.hpp"

namespace coverdisc::shell {

/// A dungeon that makes a good board: one screenful, with many rooms and many ways round.
inline constexpr mapmaker::Settings board_dungeon{.size = {53, 33},
                                                  .properties = {.corridor_chance = 20,
                                                                 .corridors_end_with_wall = false,
                                                                 .max_room_width = 7,
                                                                 .max_room_height = 5}};

/// The files of a !Risk map directory. Each territory is a room, with the passages nearest to it;
/// of more rooms than the original takes, those around the first are kept. Throws InputError,
/// about `folder`, if there are too few.
Files dungeon_as_risk_map(const mapmaker::Dungeon& dungeon, const std::string& folder);

} // namespace coverdisc::shell
