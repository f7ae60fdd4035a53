#include "cli/common.hpp"
#include "cli/play/play.hpp"
#include "driver/dispatcher.hpp"
#include "host/terminal/terminal.hpp"
#include "shell/start/link.hpp"
#include "shell/start/resume.hpp"

#include <algorithm>

namespace coverdisc::cli {
namespace {

std::unique_ptr<const shell::LoadedGame> load_telling_faults(const shell::Playable& playable,
                                                             const shell::StartOptions& start,
                                                             const std::string& path) {
    try {
        auto game = shell::load_game(playable, start);
        require_usable(game->warnings(), path);
        return game;
    } catch (const shell::Unplayable& fault) {
        std::ranges::for_each(fault.errors(), tell_finding);
        throw;
    }
}

StoredFile save_to_continue(const shell::LoadedGame& game, Storage& storage,
                            const std::string& path) {
    shell::GameToContinue found;
    host::run_requests(storage, [&](Requests& requests) {
        find_game_to_continue(game, requests, [&](auto result) { found = std::move(result); });
    });
    std::ranges::for_each(found.notes, tell);
    if (!found.save) {
        throw InputError(path, "", found.fault);
    }
    return std::move(*found.save);
}

} // namespace

void play_game(const shell::Playable& playable, const PlayOptions& options) {
    const bool has_text_form = playable.kind == shell::Kind::adventure;
    if (options.terminal && !has_text_form) {
        throw UsageError("--terminal is for adventures: !Risk needs a window");
    }
    const Runner runner{options.host};
    shell::StartOptions start = runner.start_options();
    start.from = options.from;
    start.seats = options.game.seats;
    start.rules = options.game.rules;
    start.draws_for_first = options.game.draws_for_first;
    start.placement = options.placement;

    const auto game = load_telling_faults(playable, start, options.path);
    std::optional<StoredFile> save;
    if (options.resume) {
        save = save_to_continue(*game, runner.storage(), options.path);
    }
    if (!options.terminal) {
        const auto program = game->start(start, save);
        runner.note(playable, game->save_folder());
        try {
            runner.run(*program, options.game.bot_timeout);
            return;
        } catch (const host::NoDisplay&) {
            if (!has_text_form || !options.host.script.empty()) {
                throw;
            }
            tell("there is no display to open a window on, so this is the game in plain text");
        }
    }
    host::run_in_terminal(*game->start_in_text(start, save, host::is_interactive()),
                          runner.storage());
}

void play_by_link(const PlayOptions& options) {
    const auto link = risk::GameLink::parse(options.path);
    if (!link) {
        throw UsageError(
            "a game's link ends in #game=…&token=…. Put it in quotes, or the shell cuts it short");
    }
    const Runner runner{options.host};
    std::shared_ptr<Program> program;
    host::run_requests(
        runner.storage(),
        [&](Requests& requests) {
            shell::join_game(*link, runner.start_options(), requests,
                             [&](auto& joined) { program = joined.take(); });
        },
        &runner.network());
    runner.run(*program);
}

} // namespace coverdisc::cli
