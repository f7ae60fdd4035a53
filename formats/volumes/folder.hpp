#pragma once

#include "formats/volumes/volume.hpp"

#include <cstdint>
#include <filesystem>

namespace coverdisc {

/// A folder on this computer.
std::unique_ptr<Volume> open_folder(const std::filesystem::path& path);

inline constexpr std::uintmax_t file_size_limit = std::uintmax_t{1} << 30;

/// The whole of a file on this computer. Refuses pipes and devices, which may never end.
Bytes read_file(const std::filesystem::path& path);

} // namespace coverdisc
