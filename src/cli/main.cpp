// The command line. CLI11 is slow to compile, so no other file includes it.

#include "cli/common.hpp"
#include "cli/dungeon.hpp"
#include "formats/text.hpp"
#include "shell/dungeon_adventure.hpp"

#include <CLI/CLI.hpp>

#include <algorithm>
#include <cstdio>
#include <limits>
#include <thread>

namespace coverdisc::cli {
namespace {

/// An option whose text `parse` turns into a value, or refuses with std::invalid_argument.
template <class Value, class Parse>
CLI::Option* add_parsed(CLI::App& command, const std::string& name, Value& value, Parse parse,
                        const std::string& help) {
    return command.add_option_function<std::string>(
        name,
        [name, &value, parse](const std::string& text) {
            try {
                value = parse(text);
            } catch (const std::invalid_argument& error) {
                throw CLI::ValidationError(name, error.what());
            }
        },
        help);
}

/// CLI11's own numbers would take "-1" as a large seed and "010" as eight.
template <class Number, class Value>
void add_number(CLI::App& command, const std::string& name, Value& value, Number least, Number most,
                const std::string& help) {
    const auto parse = [least, most](const std::string& text) {
        const auto number = text::to_number<Number>(text);
        if (!number || *number < least || *number > most) {
            throw std::invalid_argument("'" + text + "' is not a whole number from " +
                                        std::to_string(least) + " to " + std::to_string(most));
        }
        return *number;
    };
    add_parsed(command, name, value, parse, help)->type_name("N");
}

void add_seed(CLI::App& command, std::optional<std::uint64_t>& seed) {
    add_number<std::uint64_t>(command, "--seed", seed, 0, std::numeric_limits<std::uint64_t>::max(),
                              "The same seed gives the same result");
}

void add_placement(CLI::App& command, std::optional<risk::Placement>& placement) {
    const auto parse = [](const std::string& text) {
        const auto parsed = risk::parse_placement(text);
        if (!parsed) {
            throw std::invalid_argument("'" + text + "' is not like os,80,256 or pixels,0,0");
        }
        return parsed;
    };
    add_parsed(command, "--placement", placement, parse,
               "A map's unit, and its sprite's bottom left corner in OS units")
        ->type_name("os|pixels,X,Y");
}

void add_game_options(CLI::App& command, risk::Seats& seats, const std::string& kinds) {
    add_parsed(command, "--players", seats, risk::parse_seats, "Two to six of " + kinds)
        ->type_name("LIST");
    command.add_option("--rules", "The rules of !Risk")
        ->type_name("NAME")
        ->check(CLI::IsMember({"original"}));
}

void add_host_options(CLI::App& command, HostOptions& options) {
    add_seed(command, options.seed);
    add_number(command, "--scale", options.window.scale, 1, 16, "Enlarge the screen N times");
    command.add_flag("--fullscreen", options.window.full_screen, "Fill the display");
    command.add_flag("--headless", options.headless, "No window and no waiting: just the script");
    command.add_option("--script", options.script, "Take keys and clicks from a file")
        ->type_name("FILE");
    command.add_option("--record", options.record, "Write keys and clicks to a file")
        ->type_name("FILE");
    command
        .add_option("--font", options.fonts,
                    "Use an Acorn font file, or the fonts in a Mac resource file")
        ->type_name("FILE")
        ->allow_extra_args(false);
}

void add_play(CLI::App& app, ExitStatus& status) {
    const auto options = std::make_shared<PlayOptions>();
    CLI::App& command = *app.add_subcommand("play", "Play a !Risk map or an AdVent adventure");
    command.add_option("PATH", options->path, "A folder, one of its files, or a bundled name");
    add_game_options(command, options->seats, "human, random, easy and normal");
    command.add_flag("--continue", options->resume, "Resume the latest saved game");
    add_placement(command, options->placement);
    add_host_options(command, options->host);
    command
        .add_flag("--terminal", options->terminal,
                  "Play an adventure in plain text, with no window")
        ->excludes("--headless", "--script", "--record");
    command.footer("Examples:\n"
                   "  coverdisc play world --players human,easy,normal\n"
                   "  coverdisc play 'Maps/!USA' --continue\n"
                   "  coverdisc play lighthouse --terminal");
    command.callback([options, &status] { status = play(*options); });
}

void add_dungeon_settings(CLI::App& command, DungeonArguments& arguments) {
    const auto add = [&](const std::string& name, DungeonArguments::Text& value,
                         const std::string& help) {
        return add_parsed(command, name, value, std::identity{}, help)->type_name("N");
    };
    add("--size", arguments.size, "In cells, from 10x10 (default: 80x50)")->type_name("WxH");
    add("--level", arguments.level, "Make 50 attempts to dig for each (default: 20)");
    add("--max-grid-size", arguments.max_grid_size, "Allow sides of over 400, up to 20000");
    for (std::size_t i = 0; i < arguments.properties.size(); ++i) {
        const mapmaker::Property& property = mapmaker::all_properties[i];
        const std::string usual =
            property.is_boolean() ? "true" : std::to_string(property.default_value());
        add("--" + std::string{property.flag}, arguments.properties[i],
            std::string{property.meaning} + " (default: " + usual + ")")
            ->type_name(property.is_boolean() ? "true|false" : "N")
            ->group("Properties");
    }
}

void add_dungeon(CLI::App& app, ExitStatus& status) {
    const auto arguments = std::make_shared<DungeonArguments>();
    CLI::App& command = *app.add_subcommand("dungeon", "Dig a dungeon with MapMaker");
    command.add_option("SAVED", arguments->input, "A .json dungeon, to use instead of digging");
    add_dungeon_settings(command, *arguments);
    add_parsed(command, "-o,--output", arguments->output, std::identity{},
               "A .txt, .json, .png, .tmx, .tmj, .dd2vtt or .uvtt file; - prints text")
        ->type_name("FILE");
    command.add_option("--as", arguments->game, "Write a game, to the folder that -o names")
        ->check(CLI::IsMember({"adventure", "risk-map"}));
    add_number(command, "--levels", arguments->storeys, 1, shell::most_storeys,
               "How many levels deep an adventure goes (default: 1)");
    const auto to_style = [](const std::string& name) {
        return name == "mac" ? mapmaker::Style::mac : mapmaker::Style::acorn;
    };
    add_parsed(command, "--style", arguments->look.style, to_style, "Whose look (default: mac)")
        ->transform(CLI::IsMember({"mac", "acorn"}, CLI::ignore_case));
    add_number(command, "--cell-size", arguments->look.cell_size, 1, mapmaker::largest_cell,
               "Pixels to a cell in a PNG");
    command.add_flag("--mark-first", arguments->look.marks_first_room,
                     "Mark the first room in pictures");
    add_host_options(command, arguments->host);
    command.footer("Without -o, it opens the demo. Examples:\n"
                   "  coverdisc dungeon --size 60x40 --corridor-chance 40 -o map.png\n"
                   "  coverdisc dungeon --as adventure --levels 3 -o Cellars");
    command.callback([arguments, &status] { status = dungeon(*arguments); });
}

void add_check(CLI::App& app, ExitStatus& status) {
    const auto options = std::make_shared<CheckOptions>();
    CLI::App& command = *app.add_subcommand("check", "Say what something is, and what is wrong");
    command.add_option("PATH", options->path, "A folder, one of its files, or a bundled name")
        ->required();
    command.add_flag("--json", options->json, "Report in JSON");
    add_placement(command, options->placement);
    command.footer("Example:\n  coverdisc check 'Maps/!USA' --json");
    command.callback([options, &status] { status = check(*options); });
}

void add_simulate(CLI::App& app, ExitStatus& status) {
    const auto options = std::make_shared<SimulateOptions>();
    options->jobs = static_cast<int>(std::max(1U, std::thread::hardware_concurrency()));
    CLI::App& command = *app.add_subcommand("simulate", "Have computers play many games of !Risk");
    command.add_option("MAP", options->path, "A map directory, or a bundled name")->required();
    add_game_options(command, options->seats, "random, easy and normal (default: four normal)");
    add_number(command, "--games", options->games, 1, 1'000'000'000, "How many (default: 1000)");
    add_seed(command, options->seed);
    add_number(command, "--jobs", options->jobs, 1, 256, "Threads (default: one for each core)");
    command.add_flag("--json", options->json, "Report in JSON");
    add_placement(command, options->placement);
    command.footer("Example:\n  coverdisc simulate world --players easy,normal --games 500");
    command.callback([options, &status] { status = simulate(*options); });
}

/// `coverdisc PATH` is short for `coverdisc play PATH`.
bool names_a_command(const CLI::App& app, const std::string& word) {
    const auto commands =
        app.get_subcommands([&](const CLI::App* command) { return command->check_name(word); });
    return !commands.empty() || word == "-h" || word == "--help" || word == "--version";
}

ExitStatus run(std::vector<std::string> arguments) {
    ExitStatus status = ExitStatus::done;
    CLI::App app{"Plays programs from old cover discs, on the screens they were made for.",
                 "coverdisc"};
    app.set_version_flag("--version", "coverdisc " COVERDISC_VERSION);
    app.require_subcommand(1);
    app.footer("`coverdisc PATH` is short for `coverdisc play PATH`.\n"
               "Each subcommand has a --help of its own.");
    add_play(app, status);
    add_dungeon(app, status);
    add_check(app, status);
    add_simulate(app, status);

    if (arguments.empty() || !names_a_command(app, arguments.front())) {
        if (arguments.size() > 1 && !arguments[0].starts_with('-') &&
            !arguments[1].starts_with('-')) {
            throw UsageError("'" + arguments[0] + "' is not a subcommand");
        }
        arguments.insert(arguments.begin(), "play");
    }
    // CLI11 takes them from the back.
    std::ranges::reverse(arguments);
    try {
        app.parse(arguments);
    } catch (const CLI::Success& request) {
        app.exit(request);
    } catch (const CLI::ParseError& error) {
        throw UsageError(error.what());
    }
    if (std::fflush(stdout) != 0) {
        throw std::runtime_error("standard output cannot be written");
    }
    return status;
}

} // namespace
} // namespace coverdisc::cli

int main(int argc, char** argv) {
    using namespace coverdisc::cli;
    try {
        return static_cast<int>(run({argv + 1, argv + argc}));
    } catch (const UsageError& error) {
        tell(std::string{error.what()} + " (--help lists the options)");
        return static_cast<int>(ExitStatus::wrong_usage);
    } catch (const std::exception& error) {
        tell(error.what());
        return static_cast<int>(ExitStatus::bad_input);
    }
}
