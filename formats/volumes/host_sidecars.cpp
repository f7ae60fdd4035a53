#include "formats/volumes/host_sidecars.hpp"

#include "formats/riscos/inf.hpp"
#include "formats/riscos/latin1.hpp"
#include "formats/volumes/mac/apple_single.hpp"

#include <algorithm>
#include <limits>
#include <utility>

namespace coverdisc {

bool needs_inf(const Entry& entry) {
    // A machine whose clock was never set stamps files in 1900, which ext4 cannot hold.
    const auto time = entry.stamp ? entry.stamp->time() : std::nullopt;
    return entry.inf.size > 0 ||
           (time && *time <= Time::from_unix(std::numeric_limits<std::int32_t>::min()));
}

Source inf_for(const Entry& entry) {
    if (entry.inf.size > 0) {
        return entry.inf.open();
    }
    std::string name = entry.name;
    std::ranges::replace(name, '.', '/');
    return Source{riscos::write_inf({riscos::to_latin1(name), *entry.stamp})};
}

std::vector<Source> apple_double_for(const Entry& entry, bool with_name, const Source& resource) {
    const bool has_companion = entry.companion.size > 0;
    // One that came with the file may be in a layout that macOS rejects, so it is written afresh
    // unless that would lose something.
    if (has_companion && !with_name) {
        if (Source original = entry.companion.open(); read_apple_header(original).has_more) {
            return {std::move(original)};
        }
    }
    if (has_companion || with_name || entry.resource.size > 0 ||
        entry.finder != mac::FinderInfo{} || (entry.created && !entry.is_folder)) {
        return {Source{write_apple_double_header(entry, with_name)}, resource};
    }
    return {};
}

} // namespace coverdisc
