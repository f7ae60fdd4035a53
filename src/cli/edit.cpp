#include "cli/common.hpp"
#include "cli/map_folder.hpp"
#include "cli/options.hpp"
#include "cli/stage.hpp"
#include "formats/volumes/folder.hpp"
#include "formats/volumes/host_names.hpp"
#include "formats/volumes/namesakes.hpp"
#include "formats/volumes/place.hpp"
#include "host/refuge.hpp"
#include "host/safe_write.hpp"
#include "risk/editor/editor.hpp"
#include "risk/map/conventions.hpp"
#include "shell/recognise.hpp"

#include <fmt/core.h>

#include <memory>

namespace coverdisc::cli {
namespace {

namespace fs = std::filesystem;
namespace editor = risk::editor;

struct EditOptions {
    std::string path;
    std::string output;
    std::optional<risk::Placement> placement;
    Access access;
    HostOptions host;
};

/// Whether a folder could be made there, which it could not inside an archive.
bool can_start_at(const fs::path& path) {
    fs::path above = fs::absolute(path);
    while (!fs::exists(above)) {
        above = above.parent_path();
    }
    return is_vacant(path) && fs::is_directory(above);
}

bool leads_anywhere(const EditOptions& options) {
    try {
        locate(options.path, options.access);
        return true;
    } catch (const InputError&) {
        return false;
    }
}

/// Nothing if a new map is to be started.
std::optional<Volume> find_map(const EditOptions& options) {
    std::optional<shell::Playable> found;
    try {
        found = shell::recognise(options.path, options.access);
    } catch (const InputError&) {
        if (can_start_at(options.path)) {
            return std::nullopt;
        }
        throw;
    }
    if (found->kind != shell::Kind::risk_map) {
        throw InputError(options.path, "", "it is not a !Risk map");
    }
    return found->folder;
}

/// In the current folder.
std::string place_for_copy(const Volume& folder) {
    const std::string name = to_host_name(Entry::folder(folder.name())).text;
    std::string path = name;
    for (int number = 2; !is_vacant(path); ++number) {
        path = name + std::to_string(number);
    }
    return path;
}

/// A copy needs every file. Otherwise only those that the editor might supply are of interest.
editor::Original read_original(const Volume& folder, bool is_copy) {
    editor::Original original{.files = risk::read_map_files(folder), .is_copy = is_copy};
    for (const Entry& entry : folder.entries()) {
        const std::string name = is_copy ? to_host_name(entry).text : entry.stored_name;
        if (entry.stored_name == original.files->data.name) {
            original.files->data.name = name;
        } else if (entry.stored_name == original.files->sprites.name) {
            original.files->sprites.name = name;
        } else if (!entry.is_folder && (is_copy || entry.name.starts_with('!'))) {
            original.others.push_back({name, folder.read(entry)});
        }
    }
    return original;
}

// NOLINTNEXTLINE(misc-no-recursion): a Volume's depth is limited.
void copy_folders(const Volume& from, const fs::path& to) {
    for (const Entry& entry : from.entries()) {
        if (!entry.is_folder) {
            continue;
        }
        const Volume inner = from.open(entry);
        Files files;
        for (const Entry& file : inner.entries()) {
            if (!file.is_folder) {
                files.push_back({to_host_name(file).text, inner.read(file)});
            }
        }
        host::write_files(to / to_host_name(entry).text, files);
        copy_folders(inner, to / to_host_name(entry).text);
    }
}

std::optional<Time> last_change(const Volume& map) {
    const auto date_of = [&](std::string_view name) {
        return find_namesake(map, name).value_or(Entry{}).modified;
    };
    return std::max(date_of(risk::map_data_file), date_of(risk::sprites_file));
}

void offer(const host::Refuge& refuge, const std::optional<Volume>& map, editor::Setting& setting) {
    setting.refuge = refuge.path();
    setting.unsaved = refuge.unsaved();
    setting.is_unsaved_outdated =
        setting.unsaved && map && last_change(*map) > last_change(open_folder(refuge.path()));
}

ExitStatus edit(const EditOptions& options) {
    const Stage stage{options.host};
    host::clear_up_after_kill(options.path);
    host::clear_up_after_kill(options.output);
    if (!options.output.empty() && !is_vacant(options.output)) {
        throw host::WriteError(options.output, "it is already there");
    }
    const std::optional<Volume> folder = find_map(options);
    const bool is_on_host = folder && leads_anywhere(options) && fs::is_directory(folder->path());
    const bool is_copy = folder && (!is_on_host || !options.output.empty());
    const std::string source = is_on_host ? folder->path() : options.path;

    editor::Setting setting{
        .path = options.output,
        .game = {.seed = stage.seed(), .autosave = false, .font = stage.fonts().acorn}};
    if (setting.path.empty()) {
        setting.path = is_copy ? place_for_copy(*folder) : source;
    }
    std::optional<host::Refuge> refuge;
    if (!options.host.headless) {
        refuge.emplace(source, [](const std::string& what) { tell("passing over " + what); });
        offer(*refuge, folder, setting);
    }
    editor::Original original = folder ? read_original(*folder, is_copy) : editor::Original{};
    original.folder = folder_name(setting.path);
    original.placement = options.placement;

    editor::Editor program{std::move(original), setting};
    stage.run(program);

    if (is_copy && program.has_saved()) {
        copy_folders(*folder, setting.path);
        tell("saved a copy in " + fs::absolute(setting.path).string());
    }
    if (program.has_unsaved_work()) {
        tell(setting.refuge.empty()
                 ? "the script ended with changes that it had not saved"
                 : fmt::format(
                       "the unsaved changes are kept in {}, and come back when you next edit {}",
                       setting.refuge, options.path));
    } else if (refuge) {
        refuge->remove();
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
