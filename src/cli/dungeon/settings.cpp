#include "cli/dungeon/settings.hpp"

#include "formats/base/typed.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace coverdisc::cli {
namespace {

using namespace mapmaker;
using Text = DungeonArguments::Text;

std::optional<int> to_boolean(std::string_view word) {
    return typed::boolean(word);
}

} // namespace

ReadSettings read_settings(const DungeonArguments& arguments, const Settings& usual) {
    Settings settings = usual;
    std::vector<std::string> errors;
    const auto read = [&](const Text& given, auto parse, std::string_view name,
                          const std::string& expected) {
        const auto value = given ? parse(*given) : std::nullopt;
        if (given && !value) {
            errors.push_back(fmt::format("{} is '{}', but must be {}", name, *given, expected));
        }
        return value;
    };
    const auto number = [&](const Text& given, std::string_view name, Range range) {
        return read(given, typed::number<int>, name,
                    fmt::format("a whole number from {} to {}", range.least, range.most));
    };

    settings.size = read(arguments.size, typed::size, "--size", "a width and a height, like 80x50")
                        .value_or(usual.size);
    settings.level = number(arguments.level, "Level", level_range).value_or(settings.level);
    settings.max_grid_size = number(arguments.max_grid_size, "SetMaxGridSize", max_grid_size_range)
                                 .value_or(settings.max_grid_size);

    const Size grid{std::max(settings.size.width, min_grid_size),
                    std::max(settings.size.height, min_grid_size)};
    Choices choices;
    for (std::size_t i = 0; i < choices.size(); ++i) {
        const Property& property = all_properties[i];
        const Text& given = arguments.properties[i];
        choices[i] = property.is_boolean() ? read(given, to_boolean, property.name, "true or false")
                                           : number(given, property.name, property.range(grid));
    }
    settings.properties = defaults_for(grid, choices, usual.properties);

    std::ranges::move(errors_in(settings), std::back_inserter(errors));
    settings.properties = fitted(settings.properties, grid);
    return {settings, errors};
}

bool gives_settings(const DungeonArguments& arguments) {
    return arguments.size || arguments.level || arguments.max_grid_size || arguments.host.seed ||
           std::ranges::any_of(arguments.properties,
                               [](const Text& text) { return text.has_value(); });
}

} // namespace coverdisc::cli
