#include "cli/dungeon_settings.hpp"

#include "formats/text.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace coverdisc::cli {
namespace {

using namespace mapmaker;
using Text = DungeonArguments::Text;

std::optional<int> to_boolean(std::string_view word) {
    constexpr std::array<std::string_view, 8> no_then_yes{"false", "true", "no", "yes",
                                                          "off",   "on",   "0",  "1"};
    const auto* const found = std::ranges::find(no_then_yes, text::lower_case(word));
    if (found == no_then_yes.end()) {
        return std::nullopt;
    }
    return static_cast<int>(found - no_then_yes.begin()) % 2;
}

std::optional<Size> to_size(std::string_view given) {
    const std::string lower = text::lower_case(given);
    const auto sides = text::split(lower, 'x');
    if (sides.size() != 2) {
        return std::nullopt;
    }
    const auto width = text::to_number<int>(text::trim(sides[0]));
    const auto height = text::to_number<int>(text::trim(sides[1]));
    return width && height ? std::optional{Size{*width, *height}} : std::nullopt;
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
        return read(
            given, [](std::string_view digits) { return text::to_number<int>(digits); }, name,
            fmt::format("a whole number from {} to {}", range.least, range.most));
    };

    settings.size = read(arguments.size, to_size, "--size", "a width and a height, like 80x50")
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
           std::ranges::any_of(arguments.properties, &Text::has_value);
}

} // namespace coverdisc::cli
