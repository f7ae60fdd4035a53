#include "mapmaker/generator/dungeon.hpp"

#include <algorithm>

namespace coverdisc::mapmaker {

bool Dungeon::is_in_room(Point p) const {
    if (!is_stairs(at(p))) {
        return at(p) == Cell::floor;
    }
    // Corridors are one cell wide, so a corner of an open square is in a room.
    const auto opens_towards = [&](Point way) {
        return way.x != 0 && way.y != 0 && is_open(p + way) && is_open(p + Point{way.x, 0}) &&
               is_open(p + Point{0, way.y});
    };
    const auto touches = [&](Cell cell) {
        return std::ranges::any_of(four_ways, [&](Point way) { return at(p + way) == cell; });
    };
    return std::ranges::any_of(eight_ways, opens_towards) ||
           (touches(Cell::floor) && !touches(Cell::corridor));
}

std::vector<Point> Dungeon::find_all(Cell cell) const {
    std::vector<Point> found;
    for_each_point(cells.bounds(), [&](Point p) {
        if (cells[p] == cell) {
            found.push_back(p);
        }
    });
    return found;
}

DoorKind Dungeon::door_at(Point p) const {
    if (!stock) {
        return DoorKind::door;
    }
    const auto found = stock->doors.find(p);
    return found != stock->doors.end() ? found->second : DoorKind::door;
}

const Item* Dungeon::item_at(Point p) const {
    if (!stock) {
        return nullptr;
    }
    const auto found = stock->items.find(p);
    return found != stock->items.end() ? &found->second : nullptr;
}

Point Dungeon::entrance() const {
    if (stock && is_open(stock->entrance)) {
        return stock->entrance;
    }
    const std::vector<Point> stairs = find_all(Cell::stairs_up);
    return stairs.empty() ? first_room.centre() : stairs.front();
}

} // namespace coverdisc::mapmaker
