#pragma once

#include "formats/volumes/walk.hpp"

#include <cstdint>
#include <filesystem>
#include <functional>

namespace coverdisc::host {

struct Extracted {
    std::int64_t files = 0;
    std::uint64_t bytes = 0;
};

struct Extraction {
    std::filesystem::path target;
    Layers layers = Layers::one;
    bool may_replace = false;
    /// Called after each piece of a file.
    std::function<void(const Extracted&)> progress = [](const Extracted&) {};
};

/// Writes all of `root` into the target folder and nowhere else, since it follows no link and
/// makes every name safe. A member that cannot be read or written is reported, and the rest go on.
/// Throws WriteError if the target cannot be made, or the disc is full.
Extracted extract(const Volume& root, const Extraction& extraction, const Access& access);

} // namespace coverdisc::host
