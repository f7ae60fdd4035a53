#include "mapmaker/write_properties.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace coverdisc::mapmaker {
namespace {

std::string value_of(const Property& property, const Settings& settings) {
    const int value = property.get(settings.properties);
    return property.is_boolean() ? fmt::format("{}", value != 0) : std::to_string(value);
}

bool raises_max_grid_size(const Settings& settings) {
    return settings.max_grid_size > max_grid_size_range.least;
}

} // namespace

std::string as_realbasic(const Settings& settings) {
    std::string code = "Dim success As Boolean\n";
    // The readme's order: SetGridSize needs the limit, and resets the properties.
    if (raises_max_grid_size(settings)) {
        code += fmt::format("SetMaxGridSize = {}\n", settings.max_grid_size);
    }
    code += fmt::format("SetGridSize({}, {})\n", settings.size.width, settings.size.height);
    for (const Property& property : all_properties) {
        code += fmt::format("{} = {}\n", property.name, value_of(property, settings));
    }
    return code + fmt::format("success = MakeNewMap({})\n", settings.level);
}

std::string as_cpp(const Settings& settings) {
    std::string code =
        fmt::format("#include \"mapmaker/generator/digger.hpp\"\n\n"
                    "coverdisc::mapmaker::Dungeon dig() {{\n"
                    "  return coverdisc::mapmaker::make_dungeon({{\n"
                    "    .size = {{{}, {}}},\n"
                    "    .level = {},\n"
                    "    .seed = {}U,\n",
                    settings.size.width, settings.size.height, settings.level, settings.seed);
    if (raises_max_grid_size(settings)) {
        code += fmt::format("    .max_grid_size = {},\n", settings.max_grid_size);
    }
    code += "    .properties = {\n";
    for (const Property& property : all_properties) {
        std::string member{property.flag};
        std::ranges::replace(member, '-', '_');
        code += fmt::format("      .{} = {},\n", member, value_of(property, settings));
    }
    if (settings.dead_ends != Settings{}.dead_ends) {
        return code + fmt::format("    }},\n    .dead_ends = {}}});\n}}\n", settings.dead_ends);
    }
    return code + "    }});\n}\n";
}

LinkFields as_options(const Settings& settings, bool is_stocked) {
    LinkFields options{{"size", fmt::format("{}x{}", settings.size.width, settings.size.height)},
                       {"level", std::to_string(settings.level)},
                       {"seed", std::to_string(settings.seed)}};
    if (raises_max_grid_size(settings)) {
        options.emplace_back("max-grid-size", std::to_string(settings.max_grid_size));
    }
    const Properties defaults = defaults_for(settings.size);
    for (const Property& property : all_properties) {
        if (property.get(settings.properties) != property.get(defaults)) {
            options.emplace_back(property.flag, value_of(property, settings));
        }
    }
    if (settings.dead_ends != Settings{}.dead_ends) {
        options.emplace_back("dead-ends", std::to_string(settings.dead_ends));
    }
    if (is_stocked) {
        options.emplace_back("stock", "");
    }
    return options;
}

std::string as_command_line(const Settings& settings, bool is_stocked) {
    std::string line = "coverdisc dungeon";
    for (const auto& [name, value] : as_options(settings, is_stocked)) {
        line += fmt::format(" --{}{}{}", name, value.empty() ? "" : " ", value);
    }
    return line + '\n';
}

} // namespace coverdisc::mapmaker
