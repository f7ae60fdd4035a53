#include "shell/start/workshop.hpp"

#include "advent/workshop/edits.hpp"
#include "advent/workshop/program.hpp"
#include "formats/volumes/embedded.hpp"
#include "formats/volumes/namesakes.hpp"
#include "mapmaker/generator/digger.hpp"
#include "shell/convert/host_members.hpp"
#include "shell/convert/new_container.hpp"
#include "shell/dungeon_games/adventure.hpp"
#include "shell/start/edit_target.hpp"

#include <algorithm>

namespace coverdisc::shell {
namespace {

namespace workshop = advent::workshop;

bool is_of_adventure(const Entry& entry, const Volume& folder) {
    return std::ranges::any_of(advent::all_files, [&](std::string_view name) {
        return is_namesake(entry.name, name) &&
               find_namesake(folder, name).value_or(Entry{}).stored_name == entry.stored_name;
    });
}

/// All that a copy needs besides the adventure's own files, which are written afresh.
std::vector<effect::Write::Change> other_files_of(const Volume& folder) {
    std::vector<effect::Write::Change> others;
    for (const HostMember& member : read_host_members(folder)) {
        if (member.is_at_top() && is_of_adventure(member.entry, folder)) {
            continue;
        }
        const std::string path = member.path.substr(0, member.path.find_last_not_of('/') + 1);
        others.push_back({member.path, to_string(member.bytes), "", member.entry.modified});
        if (!member.apple_double.empty()) {
            others.push_back({companion_path(path), to_string(member.apple_double)});
        }
    }
    return others;
}

/// A line that cannot be read would be lost on saving. A file that is missing will be supplied.
void require_readable(const advent::Adventure& opened, const Volume& folder) {
    for (const Finding& fault : opened.findings) {
        if (fault.level == Finding::Level::error && find_namesake(folder, fault.file)) {
            throw InputError(folder.path() + '/' + fault.file, fault.where,
                             fault.message + "; mend that in a text editor first");
        }
    }
}

Bytes pack_adventure(const Volume& folder, const std::string& name, const Files& edited,
                     workshop::ExportKind kind) {
    std::vector<EmbeddedFile> embedded;
    for (const NamedBytes& file : edited) {
        embedded.push_back({file.name, file.bytes});
    }
    Entries entries = open_embedded(embedded, "").entries();
    for (Entry& entry : entries) {
        entry.finder = mac::FinderInfo::from(bytes_of("TEXTttxt"));
        entry.modified = entry.created =
            find_namesake(folder, entry.name).value_or(Entry{}).modified;
    }
    std::ranges::remove_copy_if(folder.entries(), std::back_inserter(entries),
                                [&](const Entry& entry) {
                                    const bool is_earlier_export = entry.name.ends_with(".dsk") ||
                                                                   entry.name.ends_with(".zip");
                                    return is_earlier_export || is_of_adventure(entry, folder);
                                });
    const Place place{{name, name, std::move(entries)}};
    const bool is_zip = kind == workshop::ExportKind::zip;
    return make_container(place, is_zip ? ContainerKind::zip : ContainerKind::hfs_floppy, {}).bytes;
}

std::shared_ptr<EditorProgram> start_workshop(const FileSystem& files, const Volume& folder,
                                              workshop::Options chosen,
                                              const StartOptions& options) {
    chosen.autosave = options.autosave;
    chosen.seed = options.seed;
    chosen.fonts = options.fonts.mac;
    chosen.folders = files.user_folders();
    chosen.pack = [folder, name = chosen.path.substr(chosen.path.rfind('/') + 1)](
                      const Files& edited, workshop::ExportKind kind) {
        return pack_adventure(folder, name, edited, kind);
    };
    chosen.dig = [](std::uint64_t seed) {
        return adventure_in(mapmaker::make_dungeon({.size = {42, 28}, .seed = seed}), 1,
                            "The dungeon");
    };
    return make_workshop(std::move(chosen));
}

} // namespace

std::shared_ptr<EditorProgram> edit_adventure(const FileSystem& files, const Volume& folder,
                                              const std::string& copy_to,
                                              const StartOptions& options) {
    advent::Adventure opened = advent::read_adventure(folder, options.from);
    require_readable(opened, folder);
    const EditTarget target = find_edit_target(files, folder, copy_to);
    workshop::Options chosen{
        .stored = {folder, opened, target.is_copy,
                   target.is_copy ? other_files_of(folder) : std::vector<effect::Write::Change>{}},
        .path = target.path,
        .origin = target.origin,
        .modified = target.modified,
        .is_copy = target.is_copy};
    chosen.files = std::move(opened.files);
    return start_workshop(files, folder, std::move(chosen), options);
}

std::shared_ptr<EditorProgram> edit_new_adventure(const FileSystem& files, const std::string& path,
                                                  const StartOptions& options,
                                                  const mapmaker::Dungeon* dungeon) {
    require_vacant(files, path);
    return start_workshop(files, {"", "", {}},
                          {.files = dungeon != nullptr ? adventure_in(*dungeon, 1, path)
                                                       : workshop::blank_adventure(),
                           .path = files.canonical(path),
                           .origin = files.canonical(path),
                           .starts_unsaved = dungeon != nullptr},
                          options);
}

} // namespace coverdisc::shell
