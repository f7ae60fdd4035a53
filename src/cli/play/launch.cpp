#include "cli/common.hpp"
#include "cli/play/play.hpp"
#include "host/posix/file_system.hpp"
#include "shell/launcher/program.hpp"
#include "shell/open/paths.hpp"

namespace coverdisc::cli {

void launch(PlayOptions options) {
    Runner runner{options.host, options.access};
    if (!options.path.empty()) {
        runner.begin_with_drop(options.path);
    }
    const auto launcher =
        shell::launcher::make_program({.files = &host::file_system(),
                                       .seed = runner.seed(),
                                       .autosave = !options.host.headless,
                                       .is_full_screen = runner.window().full_screen,
                                       .fonts = options.host.fonts,
                                       .access = options.access,
                                       .from = options.from});
    try {
        runner.run(*launcher);
    } catch (const host::NoDisplay&) {
        if (!options.path.empty() || !options.host.script.empty()) {
            throw;
        }
        tell("there is no display to open a window on, so here is the bundled adventure in plain "
             "text. `coverdisc --help` says what else there is");
        options.path = usual_adventure;
        options.terminal = true;
        play_game(
            shell::as_playable(shell::bundled(options.path).value(), shell::Evidence::key_file)
                .value(),
            options);
    }
}

} // namespace coverdisc::cli
