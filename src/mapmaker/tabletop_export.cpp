#include "mapmaker/tabletop_export.hpp"

#include "mapmaker/outlines.hpp"
#include "mapmaker/pictures/enlarged_map.hpp"
#include "mapmaker/stocking/upkeep.hpp"

#include <algorithm>

namespace coverdisc::mapmaker {

int tabletop_cell_size(const Dungeon& dungeon) {
    const int side = std::max(dungeon.cells.width(), dungeon.cells.height());
    // Multiples of 16 enlarge evenly.
    for (const int pixels : {64, foundry::smallest_cell, 32}) {
        if (side * pixels <= foundry::longest_picture_side) {
            return pixels;
        }
    }
    return foundry::smallest_cell_from_version_12;
}

Tabletop to_tabletop(const Dungeon& dungeon, int cell_size, Style style, bool marks_first_room) {
    Tabletop tabletop{.size = dungeon.cells.size(),
                      .pixels_per_cell = cell_size,
                      .png = write_indexed_png(enlarged_map(without_secrets(dungeon),
                                                            {.marks_first_room = marks_first_room},
                                                            cell_size, style)),
                      .walls = trace_outlines(dungeon)};
    for (const Point door : dungeon.find_all(Cell::door)) {
        const bool leads_north = dungeon.leads_north(door);
        if (dungeon.door_at(door) != DoorKind::secret) {
            tabletop.doors.push_back({door, leads_north});
            continue;
        }
        // On both of its faces, so that no one sees into a recess.
        const Point along = leads_north ? Point{1, 0} : Point{0, 1};
        for (const Point corner : {door, door + Point{along.y, along.x}}) {
            tabletop.walls.push_back({corner, corner + along});
        }
    }
    for (const Room& room : find_rooms(dungeon)) {
        tabletop.lights.push_back(
            {room.middle(), 1 + std::max(room.area.width, room.area.height) * 3 / 4});
    }
    return tabletop;
}

} // namespace coverdisc::mapmaker
