#pragma once

#include "formats/base/grid.hpp"
#include "mapmaker/pictures/ink.hpp"

#include <optional>
#include <string_view>

namespace coverdisc::mapmaker {

/// Empty where the ground shows through.
using Tile = Grid<std::optional<Ink>>;

/// A picture from roms-free/mapmaker/tiles.txt, `size` pixels square.
Tile make_tile(std::string_view name, int size);

/// All that is drawn over the ground, at one size.
struct Tiles {
    struct Doorway {
        Tile leading_north;
        Tile leading_east;
    };

    Doorway door;
    Doorway open_door;
    Doorway archway;
    Tile stairs_up;
    Tile stairs_down;
    Tile walker;
    Doorway locked_door;
    Doorway gate;
    Tile secret_door;
    /// By Item::Kind.
    std::array<Tile, 4> items;
};

/// A room's number, on a plate, with dots that are `scale` pixels square.
Tile make_number(int number, int scale);

/// `size` is from 1 to `largest_cell`.
const Tiles& tiles_of_size(int size);

} // namespace coverdisc::mapmaker
