#pragma once

#include "formats/modern/json_input.hpp"
#include "formats/riscos/map_data.hpp"

namespace coverdisc::riscos {

/// An object with "territories" and "regions".
JsonObject map_data_to_json(const MapData& data);
MapData map_data_from_json(const JsonInput& json);

} // namespace coverdisc::riscos
