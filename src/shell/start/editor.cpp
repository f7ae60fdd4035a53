#include "shell/start/editor.hpp"

#include "formats/volumes/host_names.hpp"
#include "formats/volumes/namesakes.hpp"
#include "formats/volumes/walk.hpp"
#include "risk/map/conventions.hpp"
#include "shell/open/paths.hpp"

#include <algorithm>
#include <utility>

namespace coverdisc::shell {
namespace {

namespace editor = risk::editor;

/// Not in a container.
bool is_plain_folder(const FileSystem& files, const Volume& map) {
    try {
        const Place place = files.locate(files.absolute(map.path()), {});
        return place.is_on_host && !place.file && risk::looks_like_map(place.folder);
    } catch (const InputError&) {
        return false;
    }
}

std::string vacant_path_for(const FileSystem& files, const Volume& map) {
    const std::string name = to_host_name(Entry::folder(map.name())).text;
    std::string path = name;
    for (int number = 2; !files.is_vacant(path) && files.exists(path); ++number) {
        path = name + std::to_string(number);
    }
    return path;
}

void require_vacant(const FileSystem& files, const std::string& path) {
    if (!files.is_vacant(path)) {
        throw InputError(
            path, "", files.exists(path) ? "it is already there" : "no folder can be made there");
    }
}

/// Gathers what is in the folders within a map, which the editor knows nothing of.
struct SubfolderReader : Visitor {
    Files files;
    std::vector<std::string> within{""};

    void file(const Volume& folder, const Entry& entry) override {
        if (within.size() > 1) {
            files.push_back({within.back() + to_host_name(entry).text, folder.read(entry)});
        }
    }
    void enter(const Entry& entry, const Volume& /*inside*/, const Container* /*c*/) override {
        within.push_back(within.back() + to_host_name(entry).text + '/');
        files.push_back({within.back()});
    }
    void leave(const Entry& /*entry*/) override { within.pop_back(); }
};

Files read_subfolders(const Volume& map) {
    SubfolderReader reader;
    Findings faults;
    walk(map, {.report = [&](const Finding& fault) { faults.push_back(fault); }}, reader);
    if (!faults.empty()) {
        throw InputError(faults[0].file, faults[0].where, faults[0].message);
    }
    return std::move(reader.files);
}

/// A copy needs every file. Otherwise only those that the editor might supply are of interest.
editor::Original read_original(const Volume& folder, bool is_copy) {
    editor::Original original{.files = risk::read_map_files(folder), .is_copy = is_copy};
    if (is_copy) {
        original.others = read_subfolders(folder);
    }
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

std::optional<Time> last_change(const Volume& map) {
    const auto date_of = [&](std::string_view name) {
        return find_namesake(map, name).value_or(Entry{}).modified;
    };
    return std::max(date_of(risk::map_data_file), date_of(risk::sprites_file));
}

std::shared_ptr<editor::Editor> start_editor(const FileSystem& files, editor::Original original,
                                             editor::EditorOptions chosen,
                                             const StartOptions& options) {
    chosen.path = files.canonical(chosen.path);
    chosen.autosave = options.autosave;
    chosen.has_gone = [&files](const std::string& path) {
        try {
            return files.locate(path, {}).folder.entries().empty();
        } catch (const InputError&) {
            return true;
        }
    };
    chosen.game = {.seed = options.seed, .autosave = false, .font = options.fonts.acorn};
    original.folder = chosen.path.substr(chosen.path.rfind('/') + 1);
    original.placement = options.placement;
    return std::make_shared<editor::Editor>(std::move(original), std::move(chosen));
}

} // namespace

std::shared_ptr<editor::Editor> edit_map(const FileSystem& files, const Playable& map,
                                         const std::string& copy_to, const StartOptions& options) {
    const Volume& folder = map.folder;
    if (map.kind != Kind::risk_map) {
        throw InputError(folder.path(), "", "it is not a !Risk map");
    }
    // A folder of this computer's may have the same name, but its files have dates.
    const bool is_bundled = !last_change(folder) && bundled(folder.path());
    const bool is_copy = !copy_to.empty() || is_bundled || !is_plain_folder(files, folder);
    editor::EditorOptions chosen{.path = copy_to,
                                 .origin =
                                     is_bundled ? folder.path() : files.canonical(folder.path()),
                                 .modified = last_change(folder)};
    if (copy_to.empty()) {
        chosen.path = is_copy ? vacant_path_for(files, folder) : chosen.origin;
    }
    if (is_copy) {
        require_vacant(files, chosen.path);
    }
    return start_editor(files, read_original(folder, is_copy), std::move(chosen), options);
}

std::shared_ptr<editor::Editor> edit_new_map(const FileSystem& files, const std::string& path,
                                             const StartOptions& options) {
    require_vacant(files, path);
    return start_editor(files, {}, {.path = path, .origin = files.canonical(path)}, options);
}

} // namespace coverdisc::shell
