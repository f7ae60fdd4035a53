#pragma once

#include "mapmaker/generator/settings.hpp"

#include <array>
#include <string_view>

namespace coverdisc::mapmaker {

/// Settings that make a kind of place, at a size for one evening and one page.
struct Preset {
    std::string_view name;
    Settings settings;
};

const std::array<Preset, 4>& presets();

} // namespace coverdisc::mapmaker
