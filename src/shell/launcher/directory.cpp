#include "shell/launcher/directory.hpp"

#include "formats/base/text.hpp"
#include "shell/finder/program.hpp"
#include "shell/launcher/examine.hpp"
#include "shell/open/mac_icons.hpp"
#include "shell/open/paths.hpp"

#include <algorithm>
#include <tuple>

namespace coverdisc::shell::launcher {
namespace {

/// Empty above the root, and above something bundled.
std::string parent_of(const std::string& path) {
    const std::size_t slash = path.rfind('/');
    if (slash == std::string::npos || path == "/") {
        return "";
    }
    return path.substr(0, std::max<std::size_t>(slash, 1));
}

Place place_of(const Place& parent, const Entry& entry) {
    return entry.is_folder ? Place{parent.folder.open(entry), std::nullopt, parent.is_on_host}
                           : Place{parent.folder, entry, parent.is_on_host};
}

/// Folders first, and then by name in any letter case. What this computer hides stays hidden.
std::vector<const Entry*> in_order(const Place& place) {
    std::vector<std::tuple<bool, std::string, const Entry*>> keyed;
    for (const Entry& entry : place.folder.entries()) {
        if (!place.is_on_host || !entry.stored_name.starts_with('.')) {
            keyed.emplace_back(!entry.is_folder, text::lower_case(entry.name), &entry);
        }
    }
    std::ranges::sort(keyed);
    std::vector<const Entry*> entries(keyed.size());
    std::ranges::transform(keyed, entries.begin(), [](const auto& k) { return std::get<2>(k); });
    return entries;
}

std::string type_of(const Entry& entry) {
    if (entry.is_folder) {
        return entry.name.starts_with('!') ? "Application" : "Directory";
    }
    if (entry.file_type) {
        return riscos::name_of(*entry.file_type);
    }
    if (const auto type = entry.finder.type()) {
        return *type + ' ' + entry.finder.creator().value_or("");
    }
    const std::size_t dot = entry.name.rfind('.');
    return dot == std::string::npos ? "" : text::lower_case(entry.name.substr(dot + 1));
}

Item item_for_entry(const std::shared_ptr<const Entry>& kept, std::string path) {
    const Entry& entry = *kept;
    Item item{.name = entry.name,
              .kind = entry.is_folder ? item_kinds::folder : item_kinds::file,
              .path = std::move(path),
              .type = type_of(entry),
              .entry = kept};
    if (!entry.is_folder) {
        item.size = entry.data.size + entry.resource.size;
    }
    if (entry.modified) {
        item.date = entry.modified->iso_8601().substr(0, 16);
        std::ranges::replace(item.date, 'T', ' ');
    }
    return item;
}

/// "Play" for a folder that is itself a game, and the way to a hybrid CD-ROM's other side.
Items extra_items(const Directory& directory) {
    Items items;
    if (const auto playable = as_playable(directory.place.folder, Evidence::key_file)) {
        add(items, item_for(*playable));
        items.back()->heading = std::exchange(items.back()->name, "Play");
    }
    if (directory.hybrid) {
        add(items, {.name = "ISO side",
                    .heading = "What other machines see on this CD-ROM",
                    .kind = item_kinds::disc,
                    .path = directory.hybrid->path(),
                    .locate = [disc = *directory.hybrid](const Access&) { return disc; },
                    .side = Side::iso});
    }
    return items;
}

} // namespace

std::string Directory::title() const {
    return place.path() + (side == Side::iso ? " (ISO side)" : "");
}

DirectoryPointer open_directory(const Place& place, const Access& access, DirectoryPointer from) {
    Directory found{place};
    if (from && (place.path() + '/').starts_with(from->place.path() + '/')) {
        found.side = from->side;
        found.parent = std::move(from);
    }
    for (int depth = 0; depth < limits::container_depth && found.place.file; ++depth) {
        const auto container = open_container(found.place.folder, *found.place.file, access);
        if (!container) {
            break;
        }
        if (access.side) {
            found.side = access.side;
        } else if (container->format == &formats::hybrid) {
            found.hybrid = found.place;
        }
        found.format = container->format;
        found.place = {container->root, container->only_file()};
    }
    if (found.place.file) {
        return nullptr;
    }
    found.has_mac_files = !found.place.is_on_host && finder::is_mac_disc(found.place.folder);
    return std::make_shared<const Directory>(std::move(found));
}

DirectoryPointer parent_directory(const Directory& directory, const FileSystem& files,
                                  Access access) {
    // A folder of this computer's is read again, since it may have changed.
    if (directory.parent && !directory.parent->place.is_on_host) {
        return directory.parent;
    }
    const std::string here = directory.place.path();
    access.side = directory.side;
    for (std::string path = parent_of(here); !path.empty(); path = parent_of(path)) {
        // A wrapper leads straight back down.
        if (auto above = open_directory(find_place(files, path, access), access, nullptr);
            above && above->place.path() != here) {
            return above;
        }
    }
    return nullptr;
}

DirectoryPointer open_again(const Directory& directory, const FileSystem& files, Access access) {
    access.side = directory.side;
    return open_directory(find_place(files, directory.place.path(), access), access, nullptr);
}

Item item_for(const Place& file) {
    Item item = item_for_entry(std::make_shared<const Entry>(*file.file), file.path());
    item.locate = [file](const Access&) { return file; };
    return item;
}

Item item_for(const Playable& playable) {
    Item item{.name = playable.folder.name(),
              .heading = playable.folder.path(),
              .path = playable.folder.path(),
              .locate = [folder = playable.folder](const Access&) { return Place{folder}; },
              .is_game = true};
    item.take_on(appearance_of(playable));
    return item;
}

Listing listing_of(const DirectoryPointer& directory) {
    const Place& place = directory->place;
    const Directory* root = directory.get();
    while (root->format == nullptr && root->parent && !root->place.is_on_host) {
        root = root->parent.get();
    }
    const auto mac_icons = std::make_shared<MacIcons>(root->place.folder);

    Items items = extra_items(*directory);
    for (const Entry* entry : in_order(place)) {
        Item item = item_for_entry({directory, entry}, place.folder.path_of(*entry));
        item.locate = [directory, entry](const Access&) {
            return place_of(directory->place, *entry);
        };
        item.examine = [directory, entry, mac_icons] {
            const Place& folder = directory->place;
            Appearance appearance = appearance_of(place_of(folder, *entry));
            const bool is_plain = appearance.icon.cells().empty() && !folder.is_on_host;
            if (const auto own =
                    is_plain ? mac_icons->icon_of(folder.folder, *entry) : std::nullopt) {
                // Its 32 columns then take one pixel each, like the desktop's own 34.
                appearance.icon = fitted_to_icon(own->colour, {90, 90});
            }
            return appearance;
        };
        add(items, std::move(item));
    }
    return {directory->title(), std::move(items), directory};
}

} // namespace coverdisc::shell::launcher
