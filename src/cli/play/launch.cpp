#include "cli/common.hpp"
#include "cli/play/play.hpp"
#include "host/posix/platform.hpp"
#include "shell/launcher/program.hpp"
#include "shell/open/paths.hpp"

namespace coverdisc::cli {

void launch(PlayOptions options) {
    Runner runner{options.host};
    if (!options.path.empty()) {
        runner.begin_with(event::Dropped{options.path});
    }
    const std::string home = host::platform::home().string();
    const auto launcher =
        shell::launcher::make_program({.seed = runner.seed(),
                                       .autosave = !options.host.headless,
                                       .is_full_screen = runner.window().full_screen,
                                       .fonts = options.host.fonts,
                                       .access = options.access,
                                       .current_folder = shell::whole_path("."),
                                       .home_folder = home.empty() ? "/" : home});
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
        play_adventure(
            shell::as_playable(shell::bundled(options.path).value(), shell::Evidence::key_file)
                .value(),
            options);
    }
}

} // namespace coverdisc::cli
