#include "shell/dungeon_games/lattice.hpp"

#include <algorithm>

namespace coverdisc::shell {
namespace {

using mapmaker::Cell;
using mapmaker::Dungeon;

/// About the size of a room and its wall, where the grid allows.
int square_size(const Dungeon& dungeon) {
    constexpr int usual = 7;
    const Size grid = dungeon.cells.size();
    return std::max(std::min(usual, std::min(grid.width, grid.height) / 3),
                    1 + (std::max(grid.width, grid.height) - 1) / most_squares_across);
}

Way way_between(Point from, Point step, const Dungeon& dungeon) {
    if (!dungeon.is_open(from) || !dungeon.is_open(from + step)) {
        return Way::none;
    }
    // A doorway a little to either side of the line is what one would notice going through.
    // By DoorKind.
    constexpr std::array doors{Way::door, Way::locked, Way::secret, Way::gate};
    for (const int steps : {0, 1, -1, 2}) {
        const Point p = from + step * steps;
        if (is_doorway(dungeon.at(p)) && dungeon.leads_north(p) == (step.x == 0)) {
            return dungeon.at(p) == Cell::archway
                       ? Way::archway
                       : doors[static_cast<std::size_t>(dungeon.door_at(p))];
        }
    }
    return dungeon.is_in_room(from) && dungeon.is_in_room(from + step) ? Way::open_floor
                                                                       : Way::passage;
}

LatticeRoom room_in_square(Point square, const Dungeon& dungeon) {
    const int size = square_size(dungeon);
    const Rect area = Rect::at(square * size, {size, size});
    LatticeRoom room{square};
    int floor = 0;
    for_each_point(area, [&](Point cell) {
        floor += dungeon.is_in_room(cell) ? 1 : 0;
        for (std::size_t i = 0; i < compass.size(); ++i) {
            if (!area.contains(cell + compass[i])) {
                room.ways[i] = std::max(room.ways[i], way_between(cell, compass[i], dungeon));
            }
        }
    });
    room.room_percent = 100 * floor / (size * size);
    return room;
}

} // namespace

Point square_of(Point cell, const Dungeon& dungeon) {
    const int size = square_size(dungeon);
    return {cell.x / size, cell.y / size};
}

std::vector<LatticeRoom> find_lattice_rooms(const Dungeon& dungeon) {
    std::vector<LatticeRoom> rooms;
    Grid<std::uint8_t> found{{most_squares_across, most_squares_across}};
    const auto reach = [&](Point square, int steps) {
        if (found[square] == 0) {
            found[square] = 1;
            rooms.push_back(room_in_square(square, dungeon));
            rooms.back().steps_from_entrance = steps;
        }
    };
    reach(square_of(dungeon.entrance(), dungeon), 0);
    for (std::size_t next = 0; next < rooms.size();) {
        const LatticeRoom from = rooms[next++];
        for (std::size_t i = 0; i < compass.size(); ++i) {
            if (from.ways[i] != Way::none) {
                reach(from.square + compass[i], from.steps_from_entrance + 1);
            }
        }
    }
    return rooms;
}

Grid<int> index_of_squares(const std::vector<LatticeRoom>& rooms) {
    Grid<int> index{{most_squares_across, most_squares_across}, -1};
    for (int room = 0; room < std::ssize(rooms); ++room) {
        index[rooms[room].square] = room;
    }
    return index;
}

} // namespace coverdisc::shell
