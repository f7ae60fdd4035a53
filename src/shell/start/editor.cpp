#include "shell/start/editor.hpp"

#include "formats/base/text.hpp"
#include "formats/volumes/embedded.hpp"
#include "shell/convert/host_members.hpp"
#include "shell/convert/new_container.hpp"
#include "shell/start/edit_target.hpp"

#include <algorithm>
#include <utility>

namespace coverdisc::shell {
namespace {

namespace editor = risk::editor;

/// Gives the map's own two files the names that the copy will have, and keeps all the rest.
void take_for_copy(const HostMember& member, editor::Original& original) {
    for (NamedBytes* own : {&original.files->data, &original.files->sprites}) {
        if (member.is_at_top() && member.entry.stored_name == own->name &&
            member.bytes == own->bytes) {
            own->name = member.path;
            return;
        }
    }
    const std::string path = member.path.substr(0, member.path.find_last_not_of('/') + 1);
    original.others.push_back({member.path, member.bytes});
    if (!member.apple_double.empty()) {
        original.others.push_back({companion_path(path), member.apple_double});
    }
    if (!member.inf.empty()) {
        original.others.push_back({path + ".inf", member.inf});
    }
    if (member.entry.modified) {
        original.dates[member.path] = *member.entry.modified;
    }
}

/// A copy needs every file. Otherwise only those that the editor might supply are of interest.
editor::Original read_original(const Volume& folder, bool is_copy) {
    editor::Original original{.files = risk::read_map_files(folder), .is_copy = is_copy};
    if (is_copy) {
        for (const HostMember& member : read_host_members(folder)) {
            take_for_copy(member, original);
        }
        return original;
    }
    for (const Entry& entry : folder.entries()) {
        if (!entry.is_folder && entry.name.starts_with('!')) {
            original.others.push_back({entry.stored_name, folder.read(entry)});
        }
    }
    return original;
}

/// A file that `folder` has already keeps its type and its date.
Entries with_edits(const Volume& folder, const Files& files) {
    Entries entries = folder.entries();
    std::vector<EmbeddedFile> embedded;
    for (const NamedBytes& file : files) {
        embedded.push_back({file.name, file.bytes});
    }
    const Volume in_editor = open_embedded(embedded, "");
    for (const Entry& edited : in_editor.entries()) {
        const auto was = std::ranges::find_if(entries, [&](const Entry& entry) {
            return text::equal_ignoring_case(entry.name, edited.name);
        });
        if (was == entries.end()) {
            entries.push_back(edited);
        } else {
            was->data = edited.data;
        }
    }
    return entries;
}

editor::PackedMap pack_map(const Volume& map, editor::ExportKind wanted) {
    const ContainerKind kind =
        wanted == editor::ExportKind::zip ? ContainerKind::zip : ContainerKind::adfs_floppy;
    editor::PackedMap packed{.ending = std::string{ending_of(kind)}};
    const Access access{.report = [&](const Finding& loss) { packed.losses.push_back(loss); }};
    packed.bytes = make_container({map}, kind, access).bytes;
    return packed;
}

/// `folder` is what the map was opened from.
std::shared_ptr<editor::Editor> start_editor(const FileSystem& files, const Volume& folder,
                                             editor::Original original,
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
    chosen.pack = [folder, name = original.folder](const Files& edited, editor::ExportKind kind) {
        return pack_map({name, name, with_edits(folder, edited)}, kind);
    };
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
    const EditTarget target = find_edit_target(files, folder, copy_to);
    return start_editor(files, folder, read_original(folder, target.is_copy),
                        {.path = target.path, .origin = target.origin, .modified = target.modified},
                        options);
}

std::shared_ptr<editor::Editor> edit_new_map(const FileSystem& files, const std::string& path,
                                             const StartOptions& options) {
    require_vacant(files, path);
    return start_editor(files, {"", "", {}}, {}, {.path = path, .origin = files.canonical(path)},
                        options);
}

} // namespace coverdisc::shell
