#include "cli/dungeon/dungeon.hpp"

#include "cli/common.hpp"
#include "cli/game_folder.hpp"
#include "cli/play/runner.hpp"
#include "cli/progress.hpp"
#include "formats/base/text.hpp"
#include "formats/volumes/place.hpp"
#include "host/posix/replacing.hpp"
#include "mapmaker/demo/program.hpp"
#include "mapmaker/generator/dead_ends.hpp"
#include "mapmaker/generator/digger.hpp"
#include "mapmaker/json.hpp"
#include "mapmaker/stocking/stocker.hpp"
#include "mapmaker/stocking/upkeep.hpp"
#include "mapmaker/text.hpp"
#include "mapmaker/write_properties.hpp"
#include "shell/dungeon_games/adventure.hpp"
#include "shell/dungeon_games/risk_map.hpp"
#include "shell/start/documents.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdio>

namespace coverdisc::cli {
namespace {

using namespace mapmaker;

constexpr std::string_view standard_output = "-";

void check_usage(const DungeonArguments& arguments) {
    const auto& output = arguments.output;
    if (!arguments.game.empty() && (!output || output->empty() || output == standard_output)) {
        throw UsageError(fmt::format("--as {} writes a folder: name it with -o", arguments.game));
    }
    if (arguments.game.empty() && output && output != standard_output && !can_export_as(*output)) {
        throw UsageError(fmt::format("-o: '{}' must be -, or end in one of {}", *output,
                                     fmt::join(export_endings(), " ")));
    }
    const bool is_page =
        output && arguments.game.empty() && text::lower_case(*output).ends_with(".html");
    if (arguments.storeys && output && arguments.game != "adventure" && !is_page) {
        throw UsageError("--levels is only for --as adventure, and for a .html page");
    }
    if (!arguments.look.title.empty() && !arguments.game.empty()) {
        throw UsageError("--title is not for a game, which is called after its folder");
    }
    if (arguments.look.is_for_players && (!output || !arguments.game.empty())) {
        throw UsageError("--for-players is for a map or a page: name one with -o");
    }
    if (!arguments.input.empty() &&
        (arguments.host.seed || arguments.preset ||
         arguments.settings != TypedSettings{.dead_ends = arguments.settings.dead_ends})) {
        throw UsageError(fmt::format(
            "{} is already dug, so it takes no size, level, seed or property", arguments.input));
    }
}

/// Given a size, a !Risk map is of the very dungeon that any other output would show.
Settings usual_settings(const DungeonArguments& arguments) {
    const bool is_board = arguments.game == "risk-map" && !arguments.settings.size;
    return arguments.preset.value_or(is_board ? shell::board_dungeon : Settings{});
}

Dungeon dig_with_progress(const Settings& settings) {
    constexpr int attempts_between_looks = 100'000;
    Progress progress;
    Digger digger{settings};
    while (!digger.is_done()) {
        if (progress.is_due()) {
            tell(fmt::format("digging, {}%",
                             100 * digger.attempts_made() / digger.attempts_in_all()));
        }
        digger.dig(attempts_between_looks);
    }
    return std::move(digger).dungeon();
}

Files game_files(const Dungeon& dungeon, const DungeonArguments& arguments,
                 const ExportOptions& options) {
    const std::string& folder = *arguments.output;
    Files files =
        arguments.game == "adventure"
            ? shell::dungeon_as_adventure(dungeon, options.levels, folder, *options.tables)
            : shell::dungeon_as_risk_map(dungeon, folder);
    files.push_back(
        {"MadeBy", to_bytes(as_command_line(dungeon.settings, dungeon.stock.has_value()) + '\n')});
    return files;
}

void print_rows(const Dungeon& dungeon) {
    for (int y = 0; y < dungeon.cells.height(); ++y) {
        fmt::print("{}\n", row_text(dungeon, y));
    }
}

void write(const Dungeon& dungeon, const DungeonArguments& arguments,
           const ExportOptions& options) {
    const std::string& output = *arguments.output;
    const bool force = arguments.host.force;
    if (!arguments.game.empty()) {
        write_game_folder(output, game_files(dungeon, arguments, options), force);
    } else if (output == standard_output && options.is_for_players) {
        print_rows(for_players(dungeon));
    } else if (output == standard_output) {
        print_rows(dungeon);
    } else {
        host::write_outputs(export_dungeon(dungeon, output, options), force);
        if (const auto note = note_on_export(dungeon, output, options)) {
            tell(*note);
        }
    }
}

Dungeon open_saved(const std::string& path, int dead_ends) {
    std::vector<std::string> changes;
    Dungeon saved = read_dungeon(text::view_of(locate(path).read()), path, &changes);
    for (const std::string& change : changes) {
        tell(fmt::format("{}: {}", path, change));
    }
    prune_dead_ends(saved, dead_ends);
    saved.settings.dead_ends = saved.settings.dead_ends * dead_ends / 100;
    fit_stock_to_cells(saved);
    return saved;
}

} // namespace

ExitStatus dungeon(const DungeonArguments& arguments) {
    if (arguments.prints_tables) {
        fmt::print("{}", Tables::built_in_text());
        return ExitStatus::done;
    }
    check_usage(arguments);
    const Runner runner{arguments.host};
    const ReadSettings read = read_settings(arguments.settings, usual_settings(arguments));
    if (!read.errors.empty()) {
        std::ranges::for_each(read.errors, tell);
        return ExitStatus::wrong_usage;
    }
    const bool has_tables = !arguments.tables.empty();
    DemoOptions options{.settings = read.settings,
                        .marks_first_room = arguments.look.marks_first_room,
                        .is_stocked = arguments.stocks || has_tables,
                        .exports = arguments.look};
    options.exports.levels = arguments.storeys.value_or(1);
    if (has_tables) {
        options.exports.tables = std::make_shared<Tables>(
            locate(arguments.tables).read(limits::small_file_size), arguments.tables);
    }
    if (!arguments.input.empty()) {
        options.saved = open_saved(arguments.input, read.settings.dead_ends);
        options.name = name_for_map(arguments.input);
    } else {
        options.settings.seed = runner.seed();
        if (!arguments.host.seed) {
            tell(fmt::format("seed {}", options.settings.seed));
        }
        if (arguments.output) {
            options.saved = dig_with_progress(options.settings);
        }
    }
    // A stock that has been saved may have been edited, so it takes both flags to replace it.
    if (options.saved && options.is_stocked &&
        (!options.saved->stock || (has_tables && arguments.stocks))) {
        options.saved->stock = make_stock(*options.saved, *options.exports.tables);
    }
    if (options.saved && options.saved->stock && !arguments.look.title.empty()) {
        options.saved->stock->title = arguments.look.title;
    }

    if (arguments.output) {
        write(*options.saved, arguments, options.exports);
    } else {
        shell::StartOptions start = runner.start_options();
        start.is_mapmaker_on_mac = arguments.look.style == Style::mac;
        runner.run(*shell::start_mapmaker(std::move(options), start));
    }
    return ExitStatus::done;
}

} // namespace coverdisc::cli
