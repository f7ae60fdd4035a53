// What a file's ending or type says that it is. Containers are recognised by content, so this is
// only for choosing an icon without reading the file, and for explaining a failure.
#pragma once

#include "formats/volumes/entry.hpp"

#include <optional>
#include <string_view>

namespace coverdisc {

struct SuggestedContainer {
    std::string_view description; ///< Such as "a Compact Pro archive".
    bool is_disc = false;
};

/// A final `.gz` is ignored.
std::optional<SuggestedContainer> container_suggested_by(const Entry& file);

} // namespace coverdisc
