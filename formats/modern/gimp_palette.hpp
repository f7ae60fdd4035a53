#pragma once

#include "palettes/rgb.hpp"

#include <string>
#include <vector>

namespace coverdisc {

struct NamedColour {
    Rgb colour;
    std::string name;
};

/// A `.gpl` file, which GIMP, Inkscape, Krita and Aseprite all read.
std::string write_gimp_palette(const std::string& name, const std::vector<NamedColour>& colours);

} // namespace coverdisc
