// Drawing a map, for no machine in particular.
#pragma once

#include "mapmaker/generator/rooms.hpp"
#include "mapmaker/pictures/ink.hpp"
#include "mapmaker/pictures/zoom.hpp"
#include "mapmaker/walk.hpp"

namespace coverdisc::mapmaker {

/// What to draw. The time taken depends on the window, and not on the dungeon.
struct View {
    Zoom zoom;
    Rect window; ///< Pixels of the picture of the whole grid. It may reach beyond the edges.
    bool marks_first_room = false;
    /// A walk through the dungeon being drawn: it adds the walker, and opens doors.
    const Walk* walk = nullptr;
    bool hides_unseen = true; ///< Only with a walk.
    /// Their numbers are drawn, where there is room.
    std::span<const Room> rooms;

    static View of_whole(const Dungeon& dungeon, Zoom zoom) {
        return {zoom, zoom.bounds(dungeon.cells.size())};
    }
};

/// A picture that remembers where it lies, so that patterns stay put as a map scrolls.
struct Inking {
    Point origin;
    Grid<Ink> inks;
};

Inking ink_map(const Dungeon& dungeon, const View& view);

/// One cell as it looks on a map, for a legend.
Inking ink_sample(Cell cell, int size, bool as_first_room = false);

/// The same for a kind of door, and for a kind of item.
Inking ink_sample(DoorKind door, int size);
Inking ink_sample(Item::Kind item, int size);

/// Each of `all_cells` in a row, `largest_cell` pixels square.
Inking ink_tile_set();

} // namespace coverdisc::mapmaker
