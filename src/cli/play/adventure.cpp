#include "advent/program.hpp"
#include "cli/common.hpp"
#include "cli/play/play.hpp"
#include "cli/play/resume.hpp"
#include "host/terminal/terminal.hpp"

namespace coverdisc::cli {

void play_adventure(const shell::Playable& playable, const PlayOptions& options) {
    using advent::Autosave;
    const Runner runner{options.host};
    const advent::Adventure adventure = advent::load_adventure(playable.folder);
    require_usable(adventure.findings, options.path);
    advent::SessionOptions session{.seed = runner.seed()};
    if (options.resume) {
        const auto is_of_this_edition = [&](const StoredFile& file) {
            return advent::Quest::is_of_this_edition(adventure, file);
        };
        const auto open = [&](const StoredFile& file) {
            session.resume = {file, advent::Quest::restore(adventure, file)};
            // No adventure is ever over, since even death can be undone.
            return true;
        };
        open_game_to_continue(shelf_for(adventure), options.path, {is_of_this_edition, open});
    }

    if (!options.terminal) {
        session.autosave = options.host.headless ? Autosave::never : Autosave::every_turn;
        runner.note(playable, shelf_for(adventure));
        try {
            runner.run(*make_program(adventure, session, runner.fonts().mac));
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

} // namespace coverdisc::cli
