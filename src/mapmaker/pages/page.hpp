#pragma once

#include "mapmaker/pages/keyed_level.hpp"
#include "mapmaker/pictures/styles.hpp"

namespace coverdisc::mapmaker {

/// One HTML file that needs no other, with a sheet or more for each level: its map, legend, scale
/// and key. `footer` says how to make it again.
std::string write_page(const std::vector<KeyedLevel>& levels, Style style, const std::string& title,
                       const std::string& footer);

} // namespace coverdisc::mapmaker
