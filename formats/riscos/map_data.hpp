// !Risk's MapData file, value for value. What the values mean, and whether they make sense, is
// for the game to decide.
#pragma once

#include "formats/base/reader.hpp"
#include "palettes/mode13.hpp"

#include <cstddef>
#include <string>
#include <vector>

namespace coverdisc::riscos {

struct MapData {
    /// With y upwards. The file gives neither unit nor origin.
    struct Position {
        int x = 0;
        int y = 0;
    };

    struct Territory {
        std::string name;
        std::vector<int> neighbours; ///< Numbered from 1.
        mode13::Colour colour;
        std::vector<Position> floods;
        Position number; ///< Where its count of units is printed.
    };

    struct Region {
        int last = 0; ///< It runs from the previous region's end to this territory.
        std::string name;
        int bonus = 0;
    };

    std::vector<Territory> territories;
    std::vector<Region> regions;
    std::size_t unread_bytes = 0;
};

/// The most of anything that a MapData may count: far more than !Risk had room for.
inline constexpr int map_data_count_limit = 1000;

MapData read_map_data(ByteView bytes, const std::string& file);

Bytes write_map_data(const MapData& data);

} // namespace coverdisc::riscos
