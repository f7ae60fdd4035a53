#include "formats/volumes/sidecars.hpp"

#include "formats/base/findings.hpp"
#include "formats/base/text.hpp"
#include "formats/riscos/inf.hpp"
#include "formats/volumes/mac/apple_single.hpp"
#include "formats/volumes/name_encoding.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <tuple>
#include <utility>

namespace coverdisc {
namespace {

constexpr std::string_view inf_ending = ".inf";
constexpr std::uint64_t longest_inf = 1024;
constexpr std::uint64_t finf_size = 32;

/// Returns false, and changes nothing, if the sidecar is not what its name says.
using Merge = bool (*)(const Entry& sidecar, Entry& owner);

bool merge_inf(const Entry& sidecar, Entry& owner) {
    const auto inf = riscos::read_inf(sidecar.data.open().read());
    if (!inf || owner.inf.size > 0) {
        return false;
    }
    owner.name = acorn_name(inf->leaf_name);
    owner.set_stamp(inf->stamp);
    owner.inf = sidecar.data;
    return true;
}

bool merge_companion(const Entry& sidecar, Entry& owner) {
    // Many a `.rsrc` is a Mac file in its own right, with a companion of its own.
    if (owner.companion.size > 0 || sidecar.companion.size > 0) {
        return false;
    }
    const Source source = sidecar.data.open();
    if (!is_apple_double(source)) {
        return false;
    }
    const AppleHeader header = read_apple_header(source);
    header.describe(owner);
    owner.companion = sidecar.data;
    owner.resource = sidecar.data.slice(header.resource, "its resource fork");
    // Any other name is from before the file was renamed.
    if (header.name && header.name->starts_with(owner.name)) {
        owner.name = *header.name;
    }
    // What seemed to be a suffix is part of the name.
    if (header.name == owner.stored_name) {
        owner.file_type.reset();
        owner.stamp.reset();
    }
    return true;
}

bool merge_bare_fork(const Entry& sidecar, Entry& owner) {
    if (owner.is_folder || owner.companion.size > 0) {
        return false;
    }
    owner.resource = sidecar.data;
    return true;
}

bool merge_finf(const Entry& sidecar, Entry& owner) {
    if (sidecar.data.size != finf_size || owner.companion.size > 0) {
        return false;
    }
    // A folder's has the place of its window, and no type.
    if (!owner.is_folder) {
        owner.finder = mac::FinderInfo::from(sidecar.data.open().read());
    }
    return true;
}

/// The name of the file that `entry` would be the companion of.
std::optional<std::string> companion_owner(const Entry& entry) {
    const std::string& name = entry.stored_name;
    if (!entry.is_folder && name.starts_with(companion_prefix)) {
        return name.substr(companion_prefix.size());
    }
    if (!entry.is_folder && name.size() > companion_ending.size() &&
        name.ends_with(companion_ending)) {
        return name.substr(0, name.size() - companion_ending.size());
    }
    return std::nullopt;
}

bool is_inf(const Entry& entry) {
    const std::string_view name = entry.stored_name;
    return !entry.is_folder && entry.data.size <= longest_inf && name.size() > inf_ending.size() &&
           text::equal_ignoring_case(name.substr(name.size() - inf_ending.size()), inf_ending);
}

/// For a folder of sidecars, how to merge them. Null for anything else.
Merge merge_for_folder(const Entry& entry) {
    static const std::map<std::string, Merge> merges{
        {".AppleDouble", merge_companion}, {".finf", merge_finf}, {".rsrc", merge_bare_fork}};
    const auto found = merges.find(entry.stored_name);
    return entry.contents && found != merges.end() ? found->second : nullptr;
}

bool may_be_sidecar(const Entry& entry) {
    return companion_owner(entry) || is_inf(entry) || merge_for_folder(entry) != nullptr;
}

class SidecarMerger {
public:
    explicit SidecarMerger(Entries entries) : entries_(std::move(entries)) {
        for (Entry& entry : entries_) {
            by_name_.emplace(entry.stored_name, &entry);
            by_loose_name_.emplace(text::lower_case(entry.name), &entry);
        }
    }

    Entries merge() && {
        std::vector<Entry*> sidecars;
        for (Entry& entry : entries_) {
            if (may_be_sidecar(entry)) {
                sidecars.push_back(&entry);
            }
        }
        // `a.rsrc` must gain its own sidecars before it is considered as one, and `._a` comes
        // first.
        std::ranges::stable_sort(sidecars, std::greater{}, [](const Entry* entry) {
            return std::tuple{!entry->is_folder, entry->stored_name.starts_with(companion_prefix),
                              entry->stored_name.size()};
        });
        for (Entry* sidecar : sidecars) {
            try {
                if (merge_one(*sidecar)) {
                    merged_.insert(sidecar);
                }
            } catch (const InputError&) {
                // It stays a file, so its fault is reported when it is read.
                continue;
            }
        }
        Entries kept;
        for (Entry& entry : entries_) {
            if (!merged_.contains(&entry)) {
                kept.push_back(std::move(entry));
            }
        }
        return kept;
    }

private:
    /// Returns whether nothing is left of it.
    bool merge_one(Entry& sidecar) {
        if (const Merge how = merge_for_folder(sidecar)) {
            return merge_folder(sidecar, how);
        }
        if (const auto name = companion_owner(sidecar)) {
            if (Entry* const owner = by_name_[*name]) {
                return merge_companion(sidecar, *owner);
            }
            // A Mac file with nothing but a resource fork may have left only its companion.
            Entry orphan = Entry::file(*name);
            orphan.modified = sidecar.modified;
            if (merge_companion(sidecar, orphan)) {
                sidecar = std::move(orphan);
            }
            return false;
        }
        // A .inf may be in another letter case, or lack its file's suffix.
        const std::string stem =
            sidecar.stored_name.substr(0, sidecar.stored_name.size() - inf_ending.size());
        Entry* const owner =
            by_name_[stem] != nullptr ? by_name_[stem] : by_loose_name_[text::lower_case(stem)];
        return owner != nullptr && merge_inf(sidecar, *owner);
    }

    bool merge_folder(Entry& folder, Merge how) {
        Entries left = folder.contents();
        std::erase_if(left, [&](const Entry& sidecar) {
            Entry* const owner = by_name_[sidecar.stored_name];
            return !sidecar.is_folder && owner != nullptr && how(sidecar, *owner);
        });
        // Infinite Mac puts the Finder info of a folder that it zips in a file of this name.
        const Entry* const own_info = by_name_["DInfo"];
        if (how == merge_finf && own_info != nullptr && own_info->data.size == finf_size &&
            !own_info->finder.type()) {
            merged_.insert(own_info);
        }
        folder.contents = [left] { return left; };
        return left.empty();
    }

    Entries entries_;
    std::map<std::string, Entry*> by_name_;
    std::map<std::string, Entry*> by_loose_name_;
    std::set<const Entry*> merged_;
};

} // namespace

Entries merge_sidecars(Entries entries) {
    if (std::ranges::none_of(entries, may_be_sidecar)) {
        return entries;
    }
    return SidecarMerger{std::move(entries)}.merge();
}

} // namespace coverdisc
