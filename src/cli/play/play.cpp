#include "cli/play/play.hpp"

#include "cli/common.hpp"
#include "cli/options.hpp"
#include "host/posix/safe_write.hpp"
#include "shell/launcher/guests.hpp"
#include "shell/open/recognise.hpp"
#include "shell/viewer/program.hpp"

#include <memory>

namespace coverdisc::cli {
namespace {

/// False if the file is of no kind that can be shown.
bool show(const shell::Document& document, const PlayOptions& options) {
    if (document.kind == shell::Document::Kind::dungeon && !options.terminal) {
        const Runner runner{options.host};
        runner.run(*shell::launcher::start_mapmaker(document, {.fonts = runner.fonts()}).program);
        return true;
    }
    const auto exhibit = shell::make_exhibit(document);
    if (exhibit && options.terminal) {
        if (!exhibit->pictures.empty()) {
            throw UsageError("--terminal is for adventures and text: a picture needs a window");
        }
        for (const std::string_view line : text::lines(exhibit->text)) {
            print_line(text::expand_tabs(line));
        }
    } else if (exhibit) {
        const Runner runner{options.host};
        runner.run(*make_viewer(*exhibit, runner.fonts()));
    }
    return exhibit.has_value();
}

/// Whether there are options that the launcher has no use for.
bool is_about_a_game(const PlayOptions& options) {
    return options.terminal || options.resume || options.placement || !options.game.seats.empty() ||
           options.game.rules != risk::Rules{};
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
    host::clear_up_after_kill(options.path);
    const shell::Subject subject = shell::identify(options.path, options.access);
    const bool is_document = subject.playables.empty() && subject.place.file &&
                             (!subject.container || subject.container->only_file());
    if (!is_document || !show(shell::read_document(subject.place, options.access), options)) {
        const shell::Playable& playable = subject.only_playable();
        (playable.kind == shell::Kind::risk_map ? play_risk : play_adventure)(playable, options);
    }
    return ExitStatus::done;
}

} // namespace

Command play_command() {
    const auto options = std::make_shared<PlayOptions>();
    return {
        "play",
        "Play a !Risk map or an AdVent adventure, or show a picture or text",
        {{text_option(
             "PATH", "TEXT", options->path,
             "A folder, file, archive or disc image, a way through them, or a bundled name")},
         game_options(options->game,
                      "human, random, easy, normal, hard, angry, cluster, pixie and exec:COMMAND"),
         {flag("--continue", options->resume, "Resume the latest saved game"),
          flag("--terminal", options->terminal, "Play an adventure in plain text, with no window"),
          flag("--launcher", options->launcher, "Open PATH in the launcher, to browse it"),
          placement_option(options->placement)},
         host_options(options->host),
         access_options(options->access)},
        {"play world --players human,easy,normal", "play 'Maps/!USA' --continue",
         "play games.iso/Games/AdVent0.5.cpt", "play lighthouse --terminal"},
        [options] { return play(*options); }};
}

} // namespace coverdisc::cli
