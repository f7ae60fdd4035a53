#pragma once

#include "cli/play/runner.hpp"
#include "mapmaker/export.hpp"
#include "mapmaker/typed_settings.hpp"

#include <optional>
#include <string>

namespace coverdisc::cli {

/// `coverdisc dungeon` as it was typed.
struct DungeonArguments {
    mapmaker::TypedSettings settings;
    std::string input;
    std::optional<std::string> output;
    std::string game; ///< "adventure", "risk-map" or nothing.
    std::optional<int> storeys;
    std::optional<mapmaker::Settings> preset;
    bool stocks = false;
    std::string tables;
    bool prints_tables = false;
    mapmaker::ExportOptions look;
    HostOptions host;
};

ExitStatus dungeon(const DungeonArguments& arguments);

} // namespace coverdisc::cli
