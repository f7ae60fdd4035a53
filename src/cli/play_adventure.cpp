#include "advent/program.hpp"
#include "cli/common.hpp"
#include "cli/fonts.hpp"
#include "cli/play.hpp"
#include "cli/resume.hpp"
#include "host/terminal.hpp"

namespace coverdisc::cli {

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

} // namespace coverdisc::cli
