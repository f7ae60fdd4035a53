#pragma once

#include "mapmaker/generator/properties.hpp"

#include <cstdint>
#include <limits>
#include <string>
#include <vector>

namespace coverdisc::mapmaker {

inline constexpr int min_grid_size = 10;
/// SetMaxGridSize is the first of these unless it is raised, and cannot be raised past the second.
inline constexpr Range max_grid_size_range{400, 20'000};
inline constexpr Range level_range{1, std::numeric_limits<int>::max()};
inline constexpr Range dead_ends_range{0, 100};
inline constexpr int attempts_per_level = 50;

/// All that decides a dungeon.
struct Settings {
    Size size{80, 50};
    int level = 20; ///< How long the digging goes on; not how deep the dungeon lies.
    std::uint64_t seed = 0;
    int max_grid_size = max_grid_size_range.least;
    Properties properties = defaults_for(size);
    int dead_ends = 100; ///< The percentage of them that is kept.

    bool operator==(const Settings&) const = default;
};

/// The original's ErrorChecking: a sentence for everything that is out of range.
std::vector<std::string> errors_in(const Settings& settings);

/// The settings of the storey that lies `depth` flights of stairs below; above, if negative.
Settings at_depth(Settings settings, int depth);

} // namespace coverdisc::mapmaker
