#include "cli/common.hpp"
#include "cli/options.hpp"
#include "cli/play/runner.hpp"
#include "host/posix/file_system.hpp"
#include "host/posix/safe_write.hpp"
#include "shell/start/editor.hpp"

#include <memory>

namespace coverdisc::cli {
namespace {

struct EditOptions {
    std::string path;
    std::string output;
    std::optional<risk::Placement> placement;
    Access access;
    HostOptions host;
};

/// Nothing if a new map is to be started.
std::optional<shell::Playable> find_map(const EditOptions& options) {
    try {
        return host::find_playable(options.path, options.access);
    } catch (const InputError&) {
        if (host::file_system().is_vacant(options.path)) {
            return std::nullopt;
        }
        throw;
    }
}

ExitStatus edit(const EditOptions& options) {
    const Runner runner{options.host};
    // What a killed save has left would make an empty folder look taken.
    host::clear_up_after_kill(options.path);
    host::clear_up_after_kill(options.output);
    shell::StartOptions start = runner.start_options();
    start.placement = options.placement;

    const shell::FileSystem& files = host::file_system();
    const auto map = find_map(options);
    const auto editor =
        map ? edit_map(files, *map, options.output, start)
            : edit_new_map(files, options.output.empty() ? options.path : options.output, start);
    runner.run(*editor);

    if (editor->is_copy() && editor->has_saved()) {
        tell("saved a copy in " + editor->path());
    }
    if (editor->has_unsaved_work() && start.autosave) {
        tell("the unsaved changes are kept, and come back when you next edit " + editor->origin());
    } else if (editor->has_unsaved_work()) {
        tell("the script ended with changes that it had not saved");
    }
    return ExitStatus::done;
}

} // namespace

Command edit_command() {
    const auto options = std::make_shared<EditOptions>();
    return {
        "edit",
        "Make or change a !Risk map",
        {{required(text_option("MAP", "TEXT", options->path, "A map, or where to start a new one")),
          text_option("-o,--output", "DIR", options->output,
                      "Save a copy here, and leave MAP as it is"),
          placement_option(options->placement)},
         access_options(options->access),
         host_options(options->host)},
        {"edit '!Atlantis'", "edit world -o '!MyWorld'"},
        [options] { return edit(*options); }};
}

} // namespace coverdisc::cli
