#pragma once

#include "formats/volumes/access.hpp"
#include "formats/volumes/volume.hpp"

#include <optional>
#include <string>

namespace coverdisc {

/// What a path leads to: a folder, or a file in one.
struct Place {
    Volume folder;
    std::optional<Entry> file;
    /// Whether `folder` is on this computer, where its path() can be written to.
    bool is_on_host = false;

    std::string path() const { return file ? folder.path_of(*file) : folder.path(); }
    /// Throws InputError if it is a folder.
    Bytes read(std::uint64_t limit = limits::file_size) const;
};

/// Follows `path` through folders and containers, in any letter case. A path that ends at a
/// container gives it as a file. Throws InputError if it leads nowhere.
Place locate(const std::string& path, const Access& access = {});

/// The same, from somewhere that has been reached already.
Place descend(Place from, const std::string& path, const Access& access);

/// The file inside whatever wrappers and coatings are round the one at `place`.
Place unwrap(Place place, const Access& access);

} // namespace coverdisc
