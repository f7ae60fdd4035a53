#pragma once

#include "mapmaker/generator/rooms.hpp"

namespace coverdisc::mapmaker {

/// A level, with the numbers and letters that tie its map to its key. The players' has none.
struct KeyedLevel {
    KeyedLevel(Dungeon level, bool is_for_players);

    Dungeon dungeon;
    bool has_key;
    std::vector<Room> rooms;
    /// For whatever is outside the rooms: a, b, c.
    ByCell<std::string> letters;
    /// The cells that the map shows: all that is dug, and a margin.
    Rect extent;
};

} // namespace coverdisc::mapmaker
