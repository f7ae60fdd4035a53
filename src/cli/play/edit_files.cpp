#include "cli/play/edit_files.hpp"

#include "cli/map_folder.hpp"
#include "formats/volumes/host_names.hpp"
#include "host/posix/extraction.hpp"
#include "shell/open/recognise.hpp"

namespace coverdisc::cli {
namespace {

namespace fs = std::filesystem;
namespace editor = risk::editor;

/// Whether a folder could be made there, which it could not inside an archive.
bool can_start_at(const fs::path& path) {
    fs::path above = fs::absolute(path);
    while (!fs::exists(above)) {
        above = above.parent_path();
    }
    return is_vacant(path) && fs::is_directory(above);
}

} // namespace

std::optional<Volume> find_map(const std::string& path, const Access& access) {
    std::optional<shell::Playable> found;
    try {
        found = shell::recognise(path, access);
    } catch (const InputError&) {
        if (can_start_at(path)) {
            return std::nullopt;
        }
        throw;
    }
    if (found->kind != shell::Kind::risk_map) {
        throw InputError(path, "", "it is not a !Risk map");
    }
    return found->folder;
}

bool is_plain_folder(const Volume& map, const std::string& path, const Access& access) {
    try {
        // A bundled name leads nowhere.
        locate(path, access);
        return fs::is_directory(map.path());
    } catch (const InputError&) {
        return false;
    }
}

std::string place_for_copy(const Volume& folder) {
    const std::string name = to_host_name(Entry::folder(folder.name())).text;
    std::string path = name;
    for (int number = 2; !is_vacant(path); ++number) {
        path = name + std::to_string(number);
    }
    return path;
}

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

void copy_folders(const Volume& from, const fs::path& to, const Access& access) {
    Entries folders = from.entries();
    std::erase_if(folders, [](const Entry& entry) { return !entry.is_folder; });
    host::extract({from.name(), from.path(), std::move(folders), from.packed_size()},
                  {.target = to, .may_replace = true}, access);
}

} // namespace coverdisc::cli
