#include "cli/options.hpp"
#include "cli/dungeon/dungeon.hpp"
#include "mapmaker/presets.hpp"

#include <memory>

namespace coverdisc::cli {
namespace {

Options property_options(DungeonArguments& arguments) {
    Options options;
    for (std::size_t i = 0; i < arguments.settings.properties.size(); ++i) {
        const mapmaker::Property& property = mapmaker::all_properties[i];
        const std::string usual =
            property.is_boolean() ? "true" : std::to_string(property.default_value());
        options.push_back(text_option("--" + std::string{property.flag},
                                      property.is_boolean() ? "true|false" : "N",
                                      arguments.settings.properties[i],
                                      std::string{property.meaning} + " (default: " + usual + ")"));
        options.back().heading = "Properties";
    }
    return options;
}

Options finishing_options(DungeonArguments& arguments) {
    std::vector<std::string> names;
    for (const mapmaker::Preset& preset : mapmaker::presets()) {
        names.emplace_back(preset.name);
    }
    return {one_of(
                "--preset", names,
                [&](std::size_t i) { arguments.preset = mapmaker::presets().at(i).settings; },
                "Start from these settings, and not the defaults"),
            text_option("--dead-ends", "PERCENT", arguments.settings.dead_ends,
                        "Keep this share of the dead ends (default: 100)"),
            flag("--stock", arguments.stocks, "Add contents, descriptions and kinds of door"),
            text_option("--tables", "FILE", arguments.tables, "Stock it from these tables"),
            flag("--print-tables", arguments.prints_tables,
                 "Print the built-in tables, to start your own from")};
}

Options output_options(DungeonArguments& arguments) {
    using mapmaker::Style;
    const std::vector<std::string> games{"adventure", "risk-map"};
    return {
        text_option(
            "-o,--output", "FILE", arguments.output,
            "A .txt, .json, .png, .svg, .html, .tmx, .tmj, .dd2vtt or .uvtt file; - prints text"),
        one_of(
            "--as", games, [&arguments, games](std::size_t i) { arguments.game = games[i]; },
            "Write a game, to the folder that -o names"),
        number("--levels", arguments.storeys, 1, mapmaker::most_levels,
               "How many levels a page or an adventure has (default: 1)"),
        one_of(
            "--style", {"mac", "acorn"},
            [&](std::size_t i) { arguments.look.style = i == 0 ? Style::mac : Style::acorn; },
            "Whose look (default: mac)"),
        number("--cell-size", arguments.look.cell_size, 1, mapmaker::largest_exported_cell,
               "Pixels to a cell in a PNG or a Universal VTT"),
        text_option("--title", "TEXT", arguments.look.title, "The title of a page"),
        flag("--for-players", arguments.look.is_for_players,
             "Leave out numbers, contents and secrets"),
        flag("--mark-first", arguments.look.marks_first_room, "Mark the first room in pictures")};
}

} // namespace

Command dungeon_command() {
    const auto arguments = std::make_shared<DungeonArguments>();
    return {"dungeon",
            "Dig a dungeon with MapMaker; without -o, open its demo",
            {{text_option("SAVED", "TEXT", arguments->input,
                          "A .json dungeon, to use instead of digging"),
              text_option("--size", "WxH", arguments->settings.size,
                          "In cells, from 10x10 (default: 80x50)"),
              text_option("--level", "N", arguments->settings.level,
                          "Make 50 attempts to dig for each (default: 20)"),
              text_option("--max-grid-size", "N", arguments->settings.max_grid_size,
                          "Allow sides of over 400, up to 20000")},
             finishing_options(*arguments),
             output_options(*arguments),
             host_options(arguments->host),
             property_options(*arguments)},
            {"dungeon --size 60x40 --corridor-chance 40 -o map.png",
             "dungeon --preset crypt --stock -o tonight.html",
             "dungeon --as adventure --levels 3 -o Cellars"},
            [arguments] { return dungeon(*arguments); }};
}

} // namespace coverdisc::cli
