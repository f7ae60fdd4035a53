#include "cli/common.hpp"
#include "cli/encoding_option.hpp"
#include "cli/options.hpp"
#include "cli/play/runner.hpp"
#include "formats/base/text.hpp"
#include "host/posix/file_system.hpp"
#include "host/posix/safe_write.hpp"
#include "mapmaker/json.hpp"
#include "shell/start/edit_target.hpp"
#include "shell/start/editor.hpp"
#include "shell/start/workshop.hpp"

#include <memory>

namespace coverdisc::cli {
namespace {

struct EditOptions {
    std::string path;
    std::string output;
    std::optional<shell::Kind> new_kind;
    std::optional<risk::Placement> placement;
    std::optional<Encoding> from;
    Access access;
    HostOptions host;
};

/// Nothing if a new one is to be started.
std::optional<shell::Playable> find_game(const EditOptions& options) {
    try {
        return host::find_playable(options.path, options.access);
    } catch (const InputError&) {
        if (host::file_system().is_vacant(options.path)) {
            return std::nullopt;
        }
        throw;
    }
}

std::optional<mapmaker::Dungeon> find_dungeon(const EditOptions& options) {
    if (!text::lower_case(options.path).ends_with(".json") ||
        !host::file_system().exists(options.path)) {
        return std::nullopt;
    }
    const Bytes bytes = locate(options.path, options.access).read();
    if (!mapmaker::looks_like_dungeon(bytes)) {
        return std::nullopt;
    }
    return mapmaker::read_dungeon(text::view_of(bytes), options.path);
}

std::shared_ptr<EditorProgram> start_editing(const EditOptions& options,
                                             const shell::StartOptions& start) {
    const shell::FileSystem& files = host::file_system();
    if (const auto dungeon = find_dungeon(options)) {
        const std::string name = options.path.substr(options.path.rfind('/') + 1);
        const std::string folder = options.output.empty()
                                       ? vacant_path_for(files, name.substr(0, name.rfind('.')))
                                       : options.output;
        return edit_new_adventure(files, folder, start, &*dungeon);
    }
    const auto game = options.new_kind ? std::nullopt : find_game(options);
    if (!game) {
        const std::string& folder = options.output.empty() ? options.path : options.output;
        if (options.new_kind == shell::Kind::adventure) {
            return edit_new_adventure(files, folder, start);
        }
        return edit_new_map(files, folder, start);
    }
    if (game->kind == shell::Kind::adventure) {
        return edit_adventure(files, game->folder, options.output, start);
    }
    return edit_map(files, *game, options.output, start);
}

ExitStatus edit(const EditOptions& options) {
    const Runner runner{options.host};
    // What a killed save has left would make an empty folder look taken.
    host::clear_up_after_kill(options.path);
    host::clear_up_after_kill(options.output);
    shell::StartOptions start = runner.start_options();
    start.placement = options.placement;
    start.from = options.from;
    const auto editor = start_editing(options, start);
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
    return {"edit",
            "Make or change a !Risk map or an adventure",
            {{required(text_option("PATH", "TEXT", options->path,
                                   "A map, an adventure, a dungeon, or where to start a new one")),
              one_of(
                  "--new", {"map", "adventure"},
                  [options](std::size_t i) {
                      options->new_kind = i == 0 ? shell::Kind::risk_map : shell::Kind::adventure;
                  },
                  "What to start there (default: map)"),
              text_option("-o,--output", "DIR", options->output,
                          "Save a copy here, and leave PATH as it is"),
              placement_option(options->placement), encoding_option(options->from)},
             access_options(options->access),
             host_options(options->host)},
            {"edit '!Atlantis'", "edit world -o '!MyWorld'", "edit --new adventure Cellar"},
            [options] { return edit(*options); }};
}

} // namespace coverdisc::cli
