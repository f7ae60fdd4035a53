#include "shell/open/paths.hpp"

#include "formats/base/text.hpp"
#include "roms-free/roms.hpp"

#include <fmt/format.h>

#include <array>
#include <filesystem>
#include <map>
#include <utility>

namespace coverdisc::shell {
namespace {

std::map<std::string, Volume> all_bundled() {
    std::map<std::string, Volume> by_name;
    for (const std::string_view shelf : {"maps", "adventures"}) {
        const Volume folder = roms::folder(shelf);
        for (const Entry& entry : folder.entries()) {
            std::string name = text::lower_case(entry.name);
            std::erase(name, '!');
            by_name.emplace(name, Volume{entry.name, name, entry.contents()});
        }
    }
    return by_name;
}

/// Whether nothing in the current folder has it.
bool is_free_name(const std::string& name) {
    std::error_code error;
    return !name.empty() && !std::filesystem::exists(name, error);
}

std::optional<Place> on_the_iso_side(const std::string& path, const Access& access) {
    try {
        Place place = locate(path, {.password = access.password, .side = Side::iso});
        access.warn(path, "", "this is only on the ISO side of the hybrid CD-ROM");
        return place;
    } catch (const InputError&) {
        return std::nullopt;
    }
}

/// Some formats cannot be told from their start alone, so a damaged one is known only by its name.
std::string_view suggested_by_name(const Entry& file) {
    constexpr std::array<std::pair<std::string_view, std::string_view>, 8> endings{
        {{".cpt", "a Compact Pro archive"},
         {".sit", "a StuffIt archive"},
         {".hqx", "a BinHex file"},
         {".zip", "a zip archive"},
         {".iso", "a CD-ROM"},
         {".adf", "an ADFS disc"},
         {".adl", "an ADFS disc"},
         {".dsk", "a Mac disc"}}};
    for (const auto& [ending, description] : endings) {
        if (text::lower_case(file.name).ends_with(ending)) {
            return description;
        }
    }
    return file.finder.type() == "PACT" ? endings.front().second : "";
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

std::string whole_path(const std::string& path) {
    namespace fs = std::filesystem;
    const std::string first = path.substr(0, path.find('/'));
    if (path.empty() || (is_free_name(first) && bundled(first))) {
        return path;
    }
    // Only the system knows where ".." leads from a link.
    std::error_code error;
    const bool goes_up = std::ranges::count(text::split(path, '/'), "..") > 0;
    const fs::path whole = goes_up ? fs::weakly_canonical(fs::absolute(path, error), error)
                                   : fs::absolute(path, error).lexically_normal();
    return error ? path : (whole.has_filename() ? whole : whole.parent_path()).string();
}

Place find_place(const std::string& path, const Access& access) {
    const std::string first = path.substr(0, path.find('/'));
    const bool could_be_bundled = is_free_name(first);
    if (const auto folder = could_be_bundled ? bundled(first) : std::nullopt) {
        return descend({*folder}, path.substr(first.size()), access);
    }
    try {
        return locate(path, access);
    } catch (const InputError& fault) {
        if (auto place = access.side ? std::nullopt : on_the_iso_side(path, access)) {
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
    if (const std::string_view suggested = suggested_by_name(*place.file); !suggested.empty()) {
        throw InputError(
            place.path(), "",
            fmt::format("it is named like {}, but is damaged, cut short, split or something else",
                        suggested));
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
