// A dungeon's rooms and what joins them. They are found from the cells alone, so they are right for
// a map that has been edited too.
#pragma once

#include "mapmaker/generator/dungeon.hpp"

namespace coverdisc::mapmaker {

struct Exit {
    /// The cell just outside the room: a door, an archway, or the start of a corridor.
    Point at;
    Point way; ///< Out of the room: one of `four_ways`.
    /// The numbers of the rooms that one comes to next. None, if it leads only to dead ends.
    std::vector<int> leads_to;

    bool operator==(const Exit&) const = default;
};

struct Room {
    int number = 0; ///< From 1, in reading order.
    Rect area;
    /// Rectangles that together are its floor. Empty if that is all of `area`, as when it was dug.
    std::vector<Rect> parts;
    std::vector<Exit> exits;

    bool contains(Point p) const;
    /// A cell of its floor, near the middle.
    Point middle() const;

    bool operator==(const Room&) const = default;
};

/// The time taken is in proportion to the cells.
std::vector<Room> find_rooms(const Dungeon& dungeon);

} // namespace coverdisc::mapmaker
