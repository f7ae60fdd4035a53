// Universal VTT (.dd2vtt or .uvtt): a picture with walls and doors, for virtual tabletops.
#pragma once

#include "formats/base/bytes.hpp"
#include "formats/base/geometry.hpp"

#include <string>
#include <vector>

namespace coverdisc {

/// The limits of Foundry, the strictest of the tabletops, in pixels.
namespace foundry {

inline constexpr int smallest_cell = 50;
inline constexpr int smallest_cell_from_version_12 = 20;
/// The picture is one texture, and the importer's author gives this as the most that graphics
/// cards take (moo-man/FVTT-DD-Import, issue 142).
inline constexpr int longest_picture_side = 16384;

} // namespace foundry

/// Measured in cells: cell (x, y) has its top left corner at (x, y).
struct Tabletop {
    /// Shut, across the middle of its cell.
    struct Door {
        Point cell;
        bool leads_north = false;
    };

    /// In the middle of its cell.
    struct Light {
        Point cell;
        int range = 0;
    };

    /// The corners along a wall. One that closes repeats the first.
    using Wall = std::vector<Point>;

    Size size;
    int pixels_per_cell = 0;
    Bytes png;
    std::vector<Wall> walls;
    std::vector<Door> doors;
    std::vector<Light> lights;
};

std::string write_universal_vtt(const Tabletop& tabletop);

} // namespace coverdisc
