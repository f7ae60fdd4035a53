#pragma once

#include "host/collection/collection.hpp"

#include <filesystem>

namespace coverdisc::host {

struct Extraction {
    std::filesystem::path target;
    bool may_replace = false;
    /// Whether a name that is not UTF-8 must be made so.
    bool needs_utf8 = false;
};

struct Extracted {
    /// As `list` counts them, and so without sidecars.
    Totals totals;
    /// Those that were written as files too, since their folders do not have all that they do.
    int containers_kept = 0;
};

/// Writes it all into the target folder and nowhere else, since it follows no link and makes every
/// name safe. A member that cannot be read or written is reported, and the rest go on. Throws
/// WriteError if the target cannot be made, or the disc is full.
Extracted extract(const Collection& collection, const Extraction& extraction);

} // namespace coverdisc::host
