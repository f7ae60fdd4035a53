// Writing the many files of an archive. Unlike safe_write, this does not wait for the disc, and
// it never writes through a link. Whatever is wrong with one path is an InputError, and a full
// disc is a WriteError.
#pragma once

#include "formats/base/time.hpp"
#include "formats/volumes/source.hpp"

#include <filesystem>
#include <functional>
#include <optional>
#include <vector>

namespace coverdisc::host {

struct NewFile {
    std::filesystem::path path;
    std::vector<Source> parts;
    std::optional<Time> modified;
};

/// A file and its sidecars: if one is in the way, none is written. `count` hears of each piece.
void write_new_files(const std::vector<NewFile>& files, bool may_replace,
                     const std::function<void(std::size_t)>& count);

/// A folder that is there already will do.
void make_folder(const std::filesystem::path& path, bool may_replace);

/// As nearly as the file system can.
void set_date(const std::filesystem::path& path, std::optional<Time> time);

} // namespace coverdisc::host
