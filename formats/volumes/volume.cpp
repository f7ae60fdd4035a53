#include "formats/volumes/volume.hpp"

#include "formats/text.hpp"

#include <algorithm>
#include <utility>

namespace coverdisc {

Entry Entry::from_host_name(std::string stored_name, bool is_folder) {
    auto [name, type] = is_folder ? riscos::TypedName{stored_name, std::nullopt}
                                  : riscos::split_suffix(stored_name);
    return {std::move(name), std::move(stored_name), is_folder, type};
}

std::optional<Entry> Volume::find(std::string_view name) const {
    const std::vector<Entry> all = entries();
    auto found = std::ranges::find(all, name, &Entry::stored_name);
    if (found == all.end()) {
        found = std::ranges::find_if(all, [name](const Entry& entry) {
            return text::equal_ignoring_case(entry.name, name) ||
                   text::equal_ignoring_case(entry.stored_name, name);
        });
    }
    return found == all.end() ? std::nullopt : std::optional{*found};
}

} // namespace coverdisc
