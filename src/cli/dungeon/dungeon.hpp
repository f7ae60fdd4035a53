#pragma once

#include "cli/play/runner.hpp"
#include "mapmaker/export.hpp"

#include <array>
#include <optional>
#include <string>

namespace coverdisc::cli {

/// `coverdisc dungeon` as it was typed. Settings stay as text until all are in, because their
/// ranges depend on each other, and so that everything wrong with them can be told at once.
struct DungeonArguments {
    using Text = std::optional<std::string>;

    Text size;
    Text level;
    Text max_grid_size;
    std::array<Text, mapmaker::all_properties.size()> properties;

    std::string input;
    Text output;
    std::string game; ///< "adventure", "risk-map" or nothing.
    std::optional<int> storeys;
    mapmaker::ExportOptions look;
    HostOptions host;
};

ExitStatus dungeon(const DungeonArguments& arguments);

} // namespace coverdisc::cli
