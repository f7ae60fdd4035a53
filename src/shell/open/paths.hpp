// What a PATH on the command line leads to.
#pragma once

#include "formats/volumes/containers.hpp"
#include "shell/open/file_system.hpp"

#include <optional>
#include <string>
#include <vector>

namespace coverdisc::shell {

/// Such as `world`, in any letter case.
std::optional<Volume> bundled(const std::string& name);
std::vector<std::string> bundled_names();

/// One that leads to the same place from any folder.
std::string whole_path(const FileSystem& files, const std::string& path);

/// As locate(), but `path` may also start with the name of something bundled, or be on the other
/// side of a hybrid CD-ROM.
Place find_place(const FileSystem& files, const std::string& path, const Access& access);

/// For a file that is not a container: throws InputError if its name or type says that it is one.
void refuse_if_misnamed(const Place& place);

/// What `list` and `extract` work on: a folder, a container, or else a single file from a
/// container, or with a sidecar. Throws InputError for any other file.
Container open_for_listing(const Place& place, const Access& access);

} // namespace coverdisc::shell
