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
    const auto passes = [&](Cell doorway) {
        return std::ranges::any_of(std::array{-1, 0, 1, 2}, [&](int steps) {
            const Point p = from + step * steps;
            return dungeon.at(p) == doorway && dungeon.leads_north(p) == (step.x == 0);
        });
    };
    if (passes(Cell::door)) {
        return Way::door;
    }
    if (passes(Cell::archway)) {
        return Way::archway;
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

} // namespace coverdisc::shell
