#include "cli/play.hpp"

#include "cli/common.hpp"
#include "cli/fonts.hpp"
#include "cli/options.hpp"
#include "host/safe_write.hpp"
#include "shell/recognise.hpp"
#include "shell/viewer/program.hpp"

#include <memory>

namespace coverdisc::cli {
namespace {

/// False if the file is of no kind that can be shown.
bool show(const shell::Document& document, const PlayOptions& options) {
    const auto exhibit = shell::make_exhibit(document);
    if (exhibit && options.terminal) {
        if (!exhibit->pictures.empty()) {
            throw UsageError("--terminal is for adventures and text: a picture needs a window");
        }
        for (const std::string_view line : text::lines(exhibit->text)) {
            print_line(text::expand_tabs(line));
        }
    } else if (exhibit) {
        Stage{options.host}.run(*make_viewer(*exhibit, load_fonts(options.host.fonts)));
    }
    return exhibit.has_value();
}

ExitStatus play(const PlayOptions& options) {
    const HostOptions& host = options.host;
    if (options.terminal && (host.headless || !host.script.empty() || !host.record.empty())) {
        throw UsageError("--terminal excludes --headless, --script and --record");
    }
    host::clear_up_after_kill(options.path);
    const shell::Subject subject = shell::identify(options.path, options.access);
    const bool is_document = subject.playables.empty() && subject.place.file &&
                             (!subject.container || subject.container->only_file());
    if (!is_document || !show(shell::read_document(subject.place, options.access), options)) {
        const auto& [kind, folder] = subject.only_playable();
        (kind == shell::Kind::risk_map ? play_risk : play_adventure)(folder, options);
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
         game_options(options->game, "human, random, easy, normal, hard and exec:COMMAND"),
         {flag("--continue", options->resume, "Resume the latest saved game"),
          flag("--terminal", options->terminal, "Play an adventure in plain text, with no window"),
          placement_option(options->placement)},
         host_options(options->host),
         access_options(options->access)},
        {"play world --players human,easy,normal", "play 'Maps/!USA' --continue",
         "play games.iso/Games/AdVent0.5.cpt", "play lighthouse --terminal"},
        [options] { return play(*options); }};
}

} // namespace coverdisc::cli
