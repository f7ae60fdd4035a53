#include "mapmaker/generator/settings.hpp"

#include "core/random.hpp"

namespace coverdisc::mapmaker {
namespace {

std::string stated(std::string_view name, int value) {
    return std::string{name} + " is " + std::to_string(value);
}

} // namespace

std::vector<std::string> errors_in(const Settings& settings) {
    std::vector<std::string> errors;
    const auto check = [&](std::string_view name, int value, Range range, const char* hint = "") {
        if (!range.contains(value)) {
            errors.push_back(stated(name, value) + ", but must be from " +
                             std::to_string(range.least) + " to " + std::to_string(range.most) +
                             hint);
        }
    };
    const Range sides{min_grid_size, max_grid_size_range.clamp(settings.max_grid_size)};
    const auto check_side = [&](std::string_view name, int side) {
        const bool could_be_allowed = side > sides.most && side <= max_grid_size_range.most;
        check(name, side, sides, could_be_allowed ? " unless SetMaxGridSize is raised" : "");
    };

    check("SetMaxGridSize", settings.max_grid_size, max_grid_size_range);
    check_side("MapWidth", settings.size.width);
    check_side("MapHeight", settings.size.height);
    check("Level", settings.level, level_range);
    check("DeadEnds", settings.dead_ends, dead_ends_range);

    // A grid that is too small is one error, and should not make every length another.
    const Size grid{std::max(settings.size.width, min_grid_size),
                    std::max(settings.size.height, min_grid_size)};
    for (const Property& property : all_properties) {
        check(property.name, property.get(settings.properties), property.range(grid));
    }
    for (const MinAndMax pair : ordered_pairs) {
        const Property& min = all_properties[pair.min];
        const Property& max = all_properties[pair.max];
        const int low = min.get(settings.properties);
        const int high = max.get(settings.properties);
        if (low > high && min.range(grid).contains(low) && max.range(grid).contains(high)) {
            errors.push_back(stated(min.name, low) + ", but must be from 1 to " +
                             std::string{max.name} + ", which is " + std::to_string(high));
        }
    }
    return errors;
}

Settings at_depth(Settings settings, int depth) {
    if (depth != 0) {
        // The seed is mixed first, or seed 1's second storey would be seed 2's first.
        const std::uint64_t mixed = Random{settings.seed}.next();
        settings.seed = Random{mixed + static_cast<std::uint64_t>(depth)}.next();
    }
    return settings;
}

} // namespace coverdisc::mapmaker
