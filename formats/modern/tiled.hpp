// Maps for the Tiled editor, as XML (.tmx) and as JSON (.tmj).
#pragma once

#include "formats/base/grid.hpp"

#include <cstdint>
#include <string>
#include <vector>

namespace coverdisc {

struct TiledMap {
    /// Something that a game will want to find without searching the tiles.
    struct Object {
        std::string type;
        Rect cells;
        std::string name;
        std::vector<std::pair<std::string, std::string>> properties;
    };
    /// It is hidden until it is wanted.
    struct Layer {
        std::string name;
        std::vector<Object> objects;
    };

    Grid<std::uint8_t> tiles; ///< Indices into `tile_types`.
    int tile_size = 0;
    std::vector<std::string> tile_types;
    std::string tile_image; ///< A file beside the map, with the tiles in one row.
    std::vector<Layer> layers;
};

std::string write_tmx(const TiledMap& map);
std::string write_tmj(const TiledMap& map);

} // namespace coverdisc
