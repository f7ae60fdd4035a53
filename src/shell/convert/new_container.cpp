#include "shell/convert/new_container.hpp"

#include "formats/base/text.hpp"
#include "formats/volumes/containers.hpp"
#include "formats/volumes/embedded.hpp"
#include "shell/open/playables.hpp"

#include <algorithm>
#include <array>

namespace coverdisc::shell {
namespace {

/// A folder of the same name that holds nothing but `folder`, whose members keep their paths.
Volume around(const Volume& folder) {
    Entry entry = Entry::folder(folder.name(), [folder] { return folder.entries(); });
    entry.stored_name = folder.path();
    while (entry.stored_name.size() > 1 && entry.stored_name.ends_with('/')) {
        entry.stored_name.pop_back();
    }
    for (const Entry& inside : folder.entries()) {
        entry.modified = std::max(entry.modified, inside.modified);
    }
    return {folder.name(), "", {entry}, folder.packed_size()};
}

/// RISC OS will not run an application whose files have lost their types.
Volume with_map_types(const Volume& map) {
    constexpr std::array<std::string_view, 5> usual_names{"MapData,436", "Sprites,ff9",
                                                          "!Sprites,ff9", "!Boot,feb", "!Run,feb"};
    Entries entries = map.entries();
    for (const std::string_view name : usual_names) {
        const riscos::TypedName usual = riscos::split_suffix(name);
        for (Entry& entry : entries) {
            if (!entry.is_folder && !entry.file_type && !entry.stamp &&
                text::equal_ignoring_case(entry.name, usual.name)) {
                entry.file_type = usual.type;
            }
        }
    }
    return {map.name(), map.path(), std::move(entries), map.packed_size()};
}

/// The bytes are never changed, and today's editors do not end lines as the Mac did.
void warn_of_line_ends(const Volume& adventure, const Access& access) {
    const bool has_lf = std::ranges::any_of(adventure.entries(), [&](const Entry& entry) {
        return !entry.is_folder && is_game_file(entry.name) &&
               std::ranges::count(adventure.data(entry).clip({0, 4096}).read(), '\n') > 0;
    });
    if (has_lf) {
        access.warn(adventure.path(), "",
                    "its lines end in LF, and programs on a Mac expect CR; to mend a file, convert "
                    "it with --as mac-text first");
    }
}

Volume root_for(const Place& place, ContainerKind kind, const Access& access) {
    if (!place.file) {
        const auto playable = as_playable(place.folder, Evidence::key_file);
        if (!playable) {
            return place.folder;
        }
        if (playable->kind == Kind::adventure && kind == ContainerKind::hfs_floppy) {
            warn_of_line_ends(playable->folder, access);
        }
        const bool is_for_risc_os =
            playable->kind == Kind::risk_map && kind != ContainerKind::hfs_floppy;
        return around(is_for_risc_os ? with_map_types(place.folder) : place.folder);
    }
    const Place inner = unwrap(place, access);
    if (const auto container = open_container(inner.folder, *inner.file, access)) {
        return container->root;
    }
    return {inner.file->name, inner.folder.path(), {*inner.file}, inner.folder.packed_size()};
}

NewContainer make_mac_binary(const Place& place, const Access& access) {
    if (!place.file) {
        throw InputError(
            place.path(), "",
            "it is a folder, and MacBinary holds one file; a .dsk or a .zip holds more");
    }
    const Place inner = unwrap_mac_file(place, access);
    return write_mac_binary(inner.folder, *inner.file, access);
}

} // namespace

std::string_view ending_of(ContainerKind kind) {
    constexpr std::array<std::string_view, 4> endings{".adf", ".dsk", ".zip", ".bin"};
    return endings.at(static_cast<std::size_t>(kind));
}

NewContainer make_container(const Place& place, ContainerKind kind, const Access& access) {
    if (kind == ContainerKind::mac_binary) {
        return make_mac_binary(place, access);
    }
    const Volume root = root_for(place, kind, access);
    bool has_left_out = false;
    Access watched = access;
    watched.report = [&](const Finding& finding) {
        has_left_out = has_left_out || finding.level == Finding::Level::error;
        access.report(finding);
    };
    constexpr std::array writers{write_adfs_floppy, write_hfs_floppy, write_zip};
    try {
        NewContainer made = writers.at(static_cast<std::size_t>(kind))(root, watched);
        if (made.files == 0 && has_left_out) {
            throw InputError(root.path(), "",
                             "none of its files can be read, so nothing is written");
        }
        return made;
    } catch (const InputError& error) {
        // The root may be one that was made here, whose path is not what the user named.
        const Finding& fault = error.finding();
        throw InputError(fault.file == root.path() ? place.path() : fault.file, fault.where,
                         fault.message);
    }
}

NewContainer make_container(const Files& files, const std::string& name, ContainerKind kind,
                            const Access& access) {
    std::vector<EmbeddedFile> embedded;
    for (const NamedBytes& file : files) {
        embedded.push_back({file.name, file.bytes});
    }
    Place place{open_embedded(embedded, name)};
    if (kind == ContainerKind::mac_binary && place.folder.entries().size() == 1) {
        place.file = place.folder.entries().front();
    }
    return make_container(place, kind, access);
}

} // namespace coverdisc::shell
