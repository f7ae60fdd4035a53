#include "mapmaker/typed_settings.hpp"

#include "formats/base/typed.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace coverdisc::mapmaker {
namespace {

std::optional<int> to_boolean(std::string_view word) {
    return typed::boolean(word);
}

} // namespace

ReadSettings read_settings(const TypedSettings& given, const Settings& usual) {
    using Text = TypedSettings::Text;
    Settings settings = usual;
    std::vector<std::string> errors;
    const auto read = [&](const Text& word, auto parse, std::string_view name,
                          const std::string& expected) {
        const auto value = word ? parse(*word) : std::nullopt;
        if (word && !value) {
            errors.push_back(fmt::format("{} is '{}', but must be {}", name, *word, expected));
        }
        return value;
    };
    const auto number = [&](const Text& word, std::string_view name, Range range) {
        return read(word, typed::number<int>, name,
                    fmt::format("a whole number from {} to {}", range.least, range.most));
    };

    settings.size = read(given.size, typed::size, "--size", "a width and a height, like 80x50")
                        .value_or(usual.size);
    settings.level = number(given.level, "Level", level_range).value_or(settings.level);
    settings.max_grid_size = number(given.max_grid_size, "SetMaxGridSize", max_grid_size_range)
                                 .value_or(settings.max_grid_size);
    settings.dead_ends =
        number(given.dead_ends, "DeadEnds", dead_ends_range).value_or(settings.dead_ends);

    const Size grid{std::max(settings.size.width, min_grid_size),
                    std::max(settings.size.height, min_grid_size)};
    Choices choices;
    for (std::size_t i = 0; i < choices.size(); ++i) {
        const Property& property = all_properties[i];
        const Text& word = given.properties[i];
        choices[i] = property.is_boolean() ? read(word, to_boolean, property.name, "true or false")
                                           : number(word, property.name, property.range(grid));
    }
    settings.properties = defaults_for(grid, choices, usual.properties);

    std::ranges::move(errors_in(settings), std::back_inserter(errors));
    settings.properties = fitted(settings.properties, grid);
    return {settings, errors};
}

} // namespace coverdisc::mapmaker
