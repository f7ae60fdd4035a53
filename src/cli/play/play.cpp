#include "cli/play/play.hpp"

#include "cli/common.hpp"
#include "cli/encoding_option.hpp"
#include "cli/options.hpp"
#include "host/posix/file_system.hpp"
#include "risk/link/game_link.hpp"
#include "shell/finder/program.hpp"
#include "shell/open/recognise.hpp"
#include "shell/start/documents.hpp"
#include "shell/start/game.hpp"
#include "shell/viewer/viewable.hpp"

#include <algorithm>
#include <memory>

namespace coverdisc::cli {
namespace {

/// False if the file is of no kind that can be shown.
bool show(const shell::Document& document, const PlayOptions& options) {
    std::ranges::for_each(document.faults(), tell_finding);
    if (!options.terminal) {
        const Runner runner{options.host};
        const auto program = shell::start_document(document, runner.start_options());
        if (program) {
            runner.run(*program);
        }
        return program != nullptr;
    }
    const auto viewable = shell::make_viewable(document);
    if (!viewable) {
        return false;
    }
    if (!viewable->pictures.empty() || viewable->has_only_resources) {
        throw UsageError(std::string{"--terminal is for adventures and text: "} +
                         (viewable->pictures.empty() ? "resources need" : "a picture needs") +
                         " a window");
    }
    for (const std::string_view line : text::lines(viewable->text)) {
        print_line(text::expand_tabs(line));
    }
    return true;
}

/// Whether there are options that the launcher has no use for.
bool is_about_a_game(const PlayOptions& options) {
    return options.terminal || options.resume || options.placement || !options.game.seats.empty() ||
           options.game.rules != risk::Rules{};
}

/// False unless it is a Mac disc or archive with no one game to start, and there is a display.
bool browse_in_finder(const shell::Subject& subject, const PlayOptions& options) {
    if (subject.playables.size() == 1 || is_about_a_game(options) || !subject.container ||
        subject.container->only_file() || !shell::finder::is_mac_disc(subject.container->root)) {
        return false;
    }
    const Runner runner{options.host};
    shell::StartOptions start = runner.start_options();
    start.from = options.from;
    try {
        runner.run(*shell::finder::make_program(subject.container->root, start, options.access));
    } catch (const host::NoDisplay&) {
        return false;
    }
    return true;
}

/// The launcher knows the maps and adventures that one could be for.
bool is_save(const Place& place, const PlayOptions& options) {
    return !options.terminal && place.file->data.size <= limits::small_file_size &&
           shell::kind_of_save(place.read());
}

ExitStatus play(PlayOptions options) {
    const HostOptions& host = options.host;
    if (options.terminal && (host.headless || !host.script.empty() || !host.record.empty())) {
        throw UsageError("--terminal excludes --headless, --script and --record");
    }
    if (options.launcher && is_about_a_game(options)) {
        throw UsageError("--launcher excludes --players, --rules, --placement, --continue and "
                         "--terminal");
    }
    if (options.launcher || (options.path.empty() && !is_about_a_game(options))) {
        launch(options);
        return ExitStatus::done;
    }
    if (options.path.empty()) {
        options.path = options.terminal ? usual_adventure : usual_map;
    }

    if (risk::is_web_address(options.path)) {
        play_by_link(options);
        return ExitStatus::done;
    }

    const shell::Subject subject =
        shell::identify(host::file_system(), options.path, options.access);
    if (browse_in_finder(subject, options)) {
        return ExitStatus::done;
    }
    const bool is_document = subject.playables.empty() && subject.place.file &&
                             (!subject.container || subject.container->only_file());
    if (is_document && is_save(subject.place, options)) {
        launch(options);
    } else if (!is_document ||
               !show(shell::read_document(subject.place, options.access, options.from), options)) {
        play_game(subject.only_playable(), options);
    }
    return ExitStatus::done;
}

} // namespace

Command play_command() {
    const auto options = std::make_shared<PlayOptions>();
    return {
        "play",
        "Play a !Risk map or an AdVent adventure, or show a picture or text",
        {{text_option("PATH", "TEXT", options->path,
                      "A folder, file, archive or disc image, a way through them, a bundled name, "
                      "or a game's link")},
         game_options(options->game, "human, human:NAME, random, easy, normal, hard, angry, "
                                     "cluster, pixie and exec:COMMAND"),
         {draw_option(options->game),
          flag("--continue", options->resume, "Resume the latest saved game"),
          flag("--terminal", options->terminal, "Play an adventure in plain text, with no window"),
          flag("--launcher", options->launcher, "Open PATH in the launcher, to browse it"),
          placement_option(options->placement), encoding_option(options->from)},
         host_options(options->host),
         access_options(options->access)},
        {"play world --players human,easy,normal", "play 'Maps/!USA' --continue",
         "play games.iso/Games/AdVent0.5.cpt", "play lighthouse --terminal"},
        [options] { return play(*options); }};
}

} // namespace coverdisc::cli
