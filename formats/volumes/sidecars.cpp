#include "formats/volumes/sidecars.hpp"

#include "formats/base/findings.hpp"
#include "formats/base/text.hpp"
#include "formats/riscos/inf.hpp"
#include "formats/volumes/mac/apple_single.hpp"

#include <algorithm>
#include <map>
#include <utility>

namespace coverdisc {
namespace {

constexpr std::string_view inf_ending = ".inf";
constexpr std::uint64_t longest_inf = 1024;

bool is_companion(const Entry& entry) {
    return !entry.is_folder && entry.stored_name.starts_with(companion_prefix);
}

bool is_inf(const Entry& entry) {
    const std::string_view name = entry.stored_name;
    return !entry.is_folder && entry.data.size <= longest_inf && name.size() > inf_ending.size() &&
           text::equal_ignoring_case(name.substr(name.size() - inf_ending.size()), inf_ending);
}

bool merge_inf(const Entry& sidecar, Entry& owner) {
    const auto inf = riscos::read_inf(sidecar.data.open().read());
    if (inf) {
        owner.name = acorn_name(inf->leaf_name);
        owner.set_stamp(inf->stamp);
        owner.inf = sidecar.data;
    }
    return inf.has_value();
}

bool merge_companion(const Entry& sidecar, Entry& owner) {
    const Source source = sidecar.data.open();
    if (!is_apple_double(source)) {
        return false;
    }
    const AppleHeader header = read_apple_header(source);
    header.describe(owner);
    owner.companion = sidecar.data;
    owner.resource = {header.resource.size, [fork = sidecar.data, part = header.resource] {
                          return fork.open().slice(part, "its resource fork");
                      }};
    // Otherwise the file may have been renamed since.
    if (header.name && header.name->starts_with(owner.name)) {
        owner.name = *header.name;
    }
    return true;
}

} // namespace

Entries merge_sidecars(Entries entries) {
    if (std::ranges::none_of(entries,
                             [](const Entry& e) { return is_companion(e) || is_inf(e); })) {
        return entries;
    }
    std::map<std::string, Entry*> by_name;
    for (Entry& entry : entries) {
        by_name.emplace(entry.stored_name, &entry);
    }
    // A .inf may be in another letter case, or lack its file's suffix.
    std::map<std::string, Entry*> by_loose_name;
    for (Entry& entry : entries) {
        by_loose_name.emplace(text::lower_case(entry.name), &entry);
    }
    std::vector<bool> is_merged(entries.size());
    for (std::size_t i = 0; i < entries.size(); ++i) {
        Entry& entry = entries[i];
        const std::string name = entry.stored_name;
        try {
            if (is_companion(entry)) {
                // A Mac file with nothing but a resource fork may have left only its companion.
                Entry orphan = Entry::file(name.substr(companion_prefix.size()));
                const auto owner = by_name.find(orphan.name);
                if (owner != by_name.end()) {
                    is_merged[i] = merge_companion(entry, *owner->second);
                } else if (merge_companion(entry, orphan)) {
                    entry = std::move(orphan);
                }
            } else if (is_inf(entry)) {
                const std::string stem = name.substr(0, name.size() - inf_ending.size());
                Entry* const owner =
                    by_name.contains(stem) ? by_name[stem] : by_loose_name[text::lower_case(stem)];
                is_merged[i] = owner != nullptr && owner->inf.size == 0 && merge_inf(entry, *owner);
            }
        } catch (const InputError&) {
            // It stays, and so whoever reads it will hear of the fault.
            continue;
        }
    }
    Entries kept;
    for (std::size_t i = 0; i < entries.size(); ++i) {
        if (!is_merged[i]) {
            kept.push_back(std::move(entries[i]));
        }
    }
    return kept;
}

} // namespace coverdisc
