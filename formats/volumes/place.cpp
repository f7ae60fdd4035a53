#include "formats/volumes/place.hpp"

#include "formats/base/over_limit.hpp"
#include "formats/base/text.hpp"
#include "formats/volumes/containers.hpp"
#include "formats/volumes/sidecars.hpp"

#include <fmt/format.h>

#include <utility>

namespace coverdisc {
namespace {

[[noreturn]] void not_found(const Place& place, const std::string& name) {
    constexpr std::size_t most_named = 12;
    const Entries& entries = place.folder.entries();
    const std::string wanted = place.folder.path_of(Entry::file(name));
    if (place.is_on_host || entries.empty()) {
        throw InputError(wanted, "", "there is no such file or folder");
    }
    std::vector<std::string_view> names;
    for (std::size_t i = 0; i < std::min(entries.size(), most_named); ++i) {
        names.emplace_back(entries[i].name);
    }
    throw InputError(wanted, "",
                     fmt::format("there is no such file or folder, only {}{}",
                                 fmt::join(names, ", "), entries.size() > most_named ? "…" : ""));
}

std::optional<Entry> find(const Volume& folder, std::string_view name) {
    const auto entry = folder.find(name);
    return entry || !name.starts_with(companion_prefix)
               ? entry
               : folder.find(name.substr(companion_prefix.size()));
}

/// Opens the file at `place`, to look for `name`. The one file in a wrapper need not be named.
Place enter(const Place& place, const std::string& name, const Access& access) {
    auto container = open_container(place.folder, *place.file, access);
    if (!container) {
        throw InputError(place.path(), "",
                         fmt::format("it is not a folder or a container, so it has no {}", name));
    }
    for (int depth = 0; depth < limits::container_depth && container->only_file(); ++depth) {
        const bool is_named = container->root.find(name).has_value();
        auto inner = is_named ? std::nullopt
                              : open_container(container->root, *container->only_file(), access);
        if (!inner) {
            break;
        }
        container = std::move(inner);
    }
    return {container->root};
}

} // namespace

Bytes Place::read(std::uint64_t limit) const {
    if (!file) {
        throw InputError(path(), "", "cannot be read: it is a folder");
    }
    return folder.data(*file).read(limit);
}

Place descend(Place from, const std::string& path, const Access& access) {
    const std::vector<std::string_view> names = text::words(path, "/");
    refuse_over_limit(names.size(), limits::folder_depth, "levels", path);
    for (const std::string_view name : names) {
        if (name == ".") {
            continue;
        }
        if (from.file) {
            from = enter(from, std::string{name}, access);
        }
        auto entry = find(from.folder, name);
        if (!entry) {
            not_found(from, std::string{name});
        }
        if (entry->is_folder) {
            from.folder = from.folder.open(*entry);
        } else {
            from.file = std::move(entry);
        }
    }
    return from;
}

Place unwrap(Place place, const Access& access) {
    for (int depth = 0; depth < limits::container_depth && place.file; ++depth) {
        const auto container = open_container(place.folder, *place.file, access);
        if (!container || !container->only_file()) {
            break;
        }
        place = {container->root, container->only_file()};
    }
    return place;
}

} // namespace coverdisc
