#pragma once

#include "formats/base/grid.hpp"
#include "mapmaker/generator/settings.hpp"
#include "mapmaker/generator/stock.hpp"

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

namespace coverdisc::mapmaker {

enum class Cell : std::uint8_t { wall, floor, corridor, door, archway, stairs_up, stairs_down };

inline constexpr std::array all_cells{Cell::wall,    Cell::floor,     Cell::corridor,   Cell::door,
                                      Cell::archway, Cell::stairs_up, Cell::stairs_down};

/// The string that the original keeps in MapGrid.
constexpr std::string_view name_of(Cell cell) {
    constexpr std::array<std::string_view, all_cells.size()> names{
        "wall", "floor", "corridor", "door", "archway", "stairsup", "stairsdown"};
    return names[static_cast<std::size_t>(cell)];
}

constexpr bool is_doorway(Cell cell) {
    return cell == Cell::door || cell == Cell::archway;
}

constexpr bool is_stairs(Cell cell) {
    return cell == Cell::stairs_up || cell == Cell::stairs_down;
}

struct Dungeon {
    Settings settings;
    Grid<Cell> cells; ///< The original's MapGrid.
    Rect first_room;  ///< The room or corridor that all the rest grew from.
    std::optional<Stock> stock;

    bool first_room_tag(Point p) const { return first_room.contains(p); }
    /// Beyond the grid, all is wall.
    Cell at(Point p) const { return cells.value_or(p, Cell::wall); }
    bool is_open(Point p) const { return at(p) != Cell::wall; }

    /// Whether `p` is floor, or stairs that seem to have replaced floor.
    bool is_in_room(Point p) const;
    /// Whether the way through a doorway runs up and down the map, rather than across it.
    bool leads_north(Point doorway) const { return is_open(doorway + Point{0, -1}); }
    /// In reading order.
    std::vector<Point> find_all(Cell cell) const;
    /// Where an explorer comes in: as the stock says, or the first stairs up, or the first room.
    Point entrance() const;
    DoorKind door_at(Point p) const;
    /// Null if there is none.
    const Item* item_at(Point p) const;

    bool operator==(const Dungeon&) const = default;
};

} // namespace coverdisc::mapmaker
