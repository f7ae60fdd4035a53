#pragma once

#include "cli/dungeon/dungeon.hpp"

#include <string>
#include <vector>

namespace coverdisc::cli {

struct ReadSettings {
    mapmaker::Settings settings;
    std::vector<std::string> errors; ///< All that is unreadable or out of range.
};

/// What is not given comes from `usual`. The seed is left to the caller.
ReadSettings read_settings(const DungeonArguments& arguments, const mapmaker::Settings& usual);

bool gives_settings(const DungeonArguments& arguments);

} // namespace coverdisc::cli
