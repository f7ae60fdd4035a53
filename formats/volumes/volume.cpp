#include "formats/volumes/volume.hpp"

#include "formats/base/findings.hpp"
#include "formats/base/text.hpp"
#include "formats/volumes/sidecars.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace coverdisc {
namespace {

/// Puts the member's whole path in an error that has only the place of the fault in its container.
[[noreturn]] void rethrow_for(const std::string& member, const InputError& error) {
    const Finding& fault = error.finding();
    const std::string leaf = fault.file.substr(fault.file.rfind('/') + 1);
    const bool is_placed = fault.where.empty() || fault.file.empty() || fault.file == member;
    throw InputError(member, is_placed ? fault.where : fault.where + " of " + leaf, fault.message);
}

} // namespace

Volume::Volume(std::string name, std::string path, Entries entries, std::uint64_t packed_size)
    : name_(std::move(name)), path_(std::move(path)), packed_size_(packed_size) {
    if (!std::ranges::is_sorted(entries, {}, &Entry::stored_name)) {
        std::ranges::stable_sort(entries, {}, &Entry::stored_name);
    }
    entries_ = std::make_shared<const Entries>(std::move(entries));
}

std::string Volume::path_of(const Entry& entry) const {
    return path_ + (path_.empty() || path_.ends_with('/') ? "" : "/") + entry.stored_name;
}

std::optional<Entry> Volume::find(std::string_view name) const {
    using text::equal_ignoring_case;
    const std::array<std::function<bool(const Entry&)>, 5> best_first{
        [&](const Entry& e) { return e.stored_name == name; },
        [&](const Entry& e) { return e.name == name; },
        [&](const Entry& e) {
            return equal_ignoring_case(e.name, name) || equal_ignoring_case(e.stored_name, name);
        },
        [&](const Entry& e) {
            return name.find_first_of("!_") == 0 && e.name.find_first_of("!_") == 0 &&
                   equal_ignoring_case(e.name.substr(1), name.substr(1));
        },
        [&](const Entry& e) {
            return e.companion.size > 0 && name == e.stored_name + std::string{companion_ending};
        }};
    for (const auto& matches : best_first) {
        if (const auto found = std::ranges::find_if(entries(), matches); found != entries().end()) {
            return *found;
        }
    }
    return std::nullopt;
}

Volume Volume::open(const Entry& folder) const {
    try {
        return {folder.name, path_of(folder), folder.contents ? folder.contents() : Entries{},
                packed_size_};
    } catch (const InputError& error) {
        rethrow_for(path_of(folder), error);
    }
}

Source Volume::open(const Entry& file, Fork Entry::*fork) const {
    try {
        return (file.*fork).open().named(path_of(file));
    } catch (const InputError& error) {
        rethrow_for(path_of(file), error);
    }
}

} // namespace coverdisc
