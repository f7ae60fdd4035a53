// Universal VTT (.dd2vtt or .uvtt): a picture with walls and doors, for virtual tabletops.
#pragma once

#include "formats/base/bytes.hpp"
#include "formats/base/geometry.hpp"

#include <string>
#include <vector>

namespace coverdisc {

/// Measured in cells: cell (x, y) has its top left corner at (x, y).
struct Tabletop {
    /// Shut, across the middle of its cell.
    struct Door {
        Point cell;
        bool leads_north = false;
    };

    /// The corners along a wall. It closes by repeating the first.
    using Wall = std::vector<Point>;

    Size size;
    int pixels_per_cell = 0;
    Bytes png;
    std::vector<Wall> walls;
    std::vector<Door> doors;
};

std::string write_universal_vtt(const Tabletop& tabletop);

} // namespace coverdisc
