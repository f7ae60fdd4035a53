#include "shell/open/paths.hpp"

#include "formats/base/text.hpp"
#include "formats/volumes/suggested_container.hpp"
#include "roms-free/roms.hpp"

#include <fmt/format.h>

#include <map>
#include <utility>

namespace coverdisc::shell {
namespace {

std::map<std::string, Volume> all_bundled() {
    std::map<std::string, Volume> by_name;
    for (const std::string_view kind : {"maps", "adventures"}) {
        const Volume folder = roms::folder(kind);
        for (const Entry& entry : folder.entries()) {
            std::string name = text::lower_case(entry.name);
            std::erase(name, '!');
            by_name.emplace(name, Volume{entry.name, name, entry.contents()});
        }
    }
    return by_name;
}

/// Whether nothing in the current folder has it.
bool is_free_name(const FileSystem& files, const std::string& name) {
    return !name.empty() && !files.exists(name);
}

std::optional<Place> on_the_iso_side(const FileSystem& files, const std::string& path,
                                     const Access& access) {
    try {
        Access iso = access.quiet();
        iso.side = Side::iso;
        Place place = files.locate(path, iso);
        access.warn(path, "", "this is only on the ISO side of the hybrid CD-ROM");
        return place;
    } catch (const InputError&) {
        return std::nullopt;
    }
}

} // namespace

std::optional<Volume> bundled(const std::string& name) {
    const auto all = all_bundled();
    const auto found = all.find(text::lower_case(name));
    return found == all.end() ? std::nullopt : std::optional{found->second};
}

std::vector<std::string> bundled_names() {
    std::vector<std::string> names;
    for (const auto& item : all_bundled()) {
        names.push_back(item.first);
    }
    return names;
}

std::string whole_path(const FileSystem& files, const std::string& path) {
    const std::string first = path.substr(0, path.find('/'));
    if (is_free_name(files, first) && bundled(first)) {
        return path;
    }
    return files.absolute(path);
}

Place find_place(const FileSystem& files, const std::string& path, const Access& access) {
    const std::string first = path.substr(0, path.find('/'));
    const bool could_be_bundled = is_free_name(files, first);
    if (const auto folder = could_be_bundled ? bundled(first) : std::nullopt) {
        return descend({*folder}, path.substr(first.size()), access);
    }
    try {
        return files.locate(path, access);
    } catch (const InputError& fault) {
        if (auto place = access.side ? std::nullopt : on_the_iso_side(files, path, access)) {
            return std::move(*place);
        }
        if (!could_be_bundled || first != path || fault.finding().file != path) {
            throw;
        }
        throw InputError(path, "",
                         fmt::format("there is no such file or folder, and it is not bundled ({})",
                                     fmt::join(bundled_names(), ", ")));
    }
}

void refuse_if_misnamed(const Place& place) {
    if (const auto suggested = container_suggested_by(*place.file)) {
        throw InputError(
            place.path(), "",
            fmt::format("it is named like {}, but is damaged, cut short, split or something else",
                        suggested->description));
    }
}

Container open_for_listing(const Place& place, const Access& access) {
    if (!place.file) {
        return {nullptr, "a folder", place.folder};
    }
    if (auto container = open_container(place.folder, *place.file, access)) {
        return std::move(*container);
    }
    const Entry& file = *place.file;
    if (!place.is_on_host || file.companion.size > 0 || file.stamp) {
        return {nullptr,
                file.companion.size > 0 ? "a Mac file and its AppleDouble" : "a file",
                {place.folder.name(), place.folder.path(), {file}}};
    }
    refuse_if_misnamed(place);
    throw InputError(place.path(), "",
                     "it is not a folder, or any archive or disc image that coverdisc knows");
}

} // namespace coverdisc::shell
