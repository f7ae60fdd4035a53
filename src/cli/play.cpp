#include "advent/program.hpp"
#include "cli/common.hpp"
#include "cli/fonts.hpp"
#include "cli/stage.hpp"
#include "host/terminal.hpp"
#include "host/user_files.hpp"
#include "risk/program.hpp"
#include "risk/save.hpp"
#include "shell/recognise.hpp"

#include <utility>

namespace coverdisc::cli {
namespace {

enum class Suitability { none, second_best, best };

/// The newest of the most suitable saves. `judge` throws InputError for one that cannot be read.
template <class Judge>
StoredFile game_to_continue(const Shelf& shelf, const std::string& path, Judge judge) {
    std::optional<StoredFile> second_best;
    for (const StoredFile& file : host::fetch(shelf)) {
        try {
            const Suitability suitability = judge(file);
            if (suitability == Suitability::best) {
                return file;
            }
            if (suitability == Suitability::second_best && !second_best) {
                second_best = file;
            }
        } catch (const InputError& error) {
            tell(std::string{"passing over "} + error.what());
        }
    }
    if (!second_best) {
        throw InputError(path, "", "there is no saved game in progress to continue");
    }
    return *second_best;
}

void play_risk(const Volume& folder, const PlayOptions& options) {
    if (options.terminal) {
        throw UsageError("--terminal is for adventures: !Risk needs a window");
    }
    const Stage stage{options.host};
    risk::Map map = load_map_for(folder, options.path, options.seats, options.placement);
    risk::Options game{.seed = stage.seed(),
                       .seats = options.seats,
                       .autosave = !options.host.headless,
                       .font = load_fonts(options.host.fonts).acorn};
    if (options.resume) {
        game.resume = game_to_continue(risk::shelf_for(map), options.path, [&](const auto& file) {
            return risk::read_save(map.board, file).is_over() ? Suitability::none
                                                              : Suitability::best;
        });
    }
    stage.run(*risk::make_program(std::move(map), std::move(game)));
}

void play_adventure(const Volume& folder, const PlayOptions& options) {
    using advent::Autosave;
    const Stage stage{options.host};
    const advent::Adventure adventure = advent::load_adventure(folder);
    require_usable(adventure.findings, options.path);
    advent::SessionOptions session{.seed = stage.seed()};
    if (options.resume) {
        // No adventure is ever over, since even death can be undone.
        session.resume =
            game_to_continue(shelf_for(adventure), options.path, [&](const auto& file) {
                advent::Quest::restore(adventure, file);
                return advent::Quest::is_of_this_edition(adventure, file)
                           ? Suitability::best
                           : Suitability::second_best;
            });
    }

    if (!options.terminal) {
        session.autosave = options.host.headless ? Autosave::never : Autosave::every_turn;
        try {
            stage.run(*make_program(adventure, session, load_fonts(options.host.fonts).mac));
            return;
        } catch (const host::NoDisplay&) {
            if (!options.host.script.empty()) {
                throw;
            }
            tell("there is no display to open a window on, so this is the game in plain text");
        }
    }
    session.autosave = host::is_interactive() ? Autosave::every_turn : Autosave::on_closing;
    advent::Session conversation{adventure, session};
    host::run_in_terminal(conversation);
}

} // namespace

ExitStatus play(const PlayOptions& options) {
    const shell::Playable playable = shell::recognise(options.path);
    (playable.kind == shell::Kind::risk_map ? play_risk : play_adventure)(*playable.folder,
                                                                          options);
    return ExitStatus::done;
}

} // namespace coverdisc::cli
