// MapData's positions have no stated unit or origin, so both are found from the data: they are
// whatever puts the flood points on their own territories.
#pragma once

#include "acorn/os_units.hpp"
#include "formats/riscos/map_data.hpp"
#include "risk/map/areas.hpp"

#include <optional>
#include <string_view>

namespace coverdisc::risk {

struct Placement {
    enum class Units { os, pixels };

    Units units = Units::os;
    /// Where the sprite's bottom left corner was plotted. Always in OS units.
    acorn::OsPoint origin;

    /// The pixel that a position means, from the top left of a sprite of this size.
    Point locate(riscos::MapData::Position position, Size sprite) const;
    /// The position that means `pixel`.
    riscos::MapData::Position position_of(Point pixel, Size sprite) const;

    bool operator==(const Placement&) const = default;
};

std::string_view name_of(Placement::Units units);

/// From "os,80,256" or "pixels,0,0".
std::optional<Placement> parse_placement(std::string_view text);

/// How to take the colours in MapData, from likeliest to last resort.
enum class ColourReading {
    colour_and_tint,
    paint_number, ///< As !Paint numbers them, which is the screen byte.
    ignored,      ///< Any enclosed area will do.
};

/// Whether an area of colour `byte` can belong to `territory`.
bool colour_fits(ColourReading reading, const riscos::MapData::Territory& territory,
                 acorn::ScreenByte byte);

struct Fit {
    Placement placement;
    ColourReading reading = ColourReading::colour_and_tint;
};

/// With a `given` placement, only the reading is left to find.
Fit find_fit(const riscos::MapData& data, const Areas& areas, std::optional<Placement> given);

} // namespace coverdisc::risk
