#pragma once

#include "mapmaker/generator/settings.hpp"

#include <array>
#include <optional>
#include <string>
#include <vector>

namespace coverdisc::mapmaker {

/// From a command line or a link. They stay as text until all are in, because their ranges depend
/// on each other, and so that everything wrong with them can be told at once.
struct TypedSettings {
    using Text = std::optional<std::string>;

    Text size;
    Text level;
    Text max_grid_size;
    Text dead_ends;
    std::array<Text, all_properties.size()> properties;

    bool operator==(const TypedSettings&) const = default;
};

struct ReadSettings {
    Settings settings;
    std::vector<std::string> errors; ///< All that is unreadable or out of range.
};

/// What is not given comes from `usual`. The seed is left to the caller.
ReadSettings read_settings(const TypedSettings& given, const Settings& usual);

} // namespace coverdisc::mapmaker
