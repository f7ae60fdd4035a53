// Files and folders on this computer.
#pragma once

#include "formats/volumes/volume.hpp"

#include <filesystem>

namespace coverdisc {

/// Suffixes, escapes and sidecar files are understood: it undoes what `extract` does.
Volume open_folder(const std::filesystem::path& path);

/// Refuses pipes and devices, which may never end.
Source open_file(const std::filesystem::path& path);
Bytes read_file(const std::filesystem::path& path);

} // namespace coverdisc
