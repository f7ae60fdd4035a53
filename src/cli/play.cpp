#include "cli/play.hpp"

#include "cli/options.hpp"
#include "shell/recognise.hpp"

#include <memory>

namespace coverdisc::cli {
namespace {

ExitStatus play(const PlayOptions& options) {
    const HostOptions& host = options.host;
    if (options.terminal && (host.headless || !host.script.empty() || !host.record.empty())) {
        throw UsageError("--terminal excludes --headless, --script and --record");
    }
    const shell::Playable playable = shell::recognise(options.path, options.access);
    (playable.kind == shell::Kind::risk_map ? play_risk : play_adventure)(*playable.folder,
                                                                          options);
    return ExitStatus::done;
}

} // namespace

Command play_command() {
    const auto options = std::make_shared<PlayOptions>();
    return {
        "play",
        "Play a !Risk map or an AdVent adventure",
        {{text_option("PATH", "TEXT", options->path,
                      "A folder, one of its files, or a bundled name")},
         game_options(options->game, "human, random, easy, normal, hard and exec:COMMAND"),
         {flag("--continue", options->resume, "Resume the latest saved game"),
          flag("--terminal", options->terminal, "Play an adventure in plain text, with no window"),
          placement_option(options->placement)},
         host_options(options->host),
         access_options(options->access)},
        {"play world --players human,easy,normal", "play 'Maps/!USA' --continue",
         "play lighthouse --terminal"},
        [options] { return play(*options); }};
}

} // namespace coverdisc::cli
