// Files that belong together are written to a hidden folder, and moved out of it once all are
// whole. If the writer is killed among those moves, some are still there.
#pragma once

#include <filesystem>
#include <string_view>
#include <vector>

namespace coverdisc {

inline constexpr std::string_view ready_folder = ".coverdisc-ready";

/// Those that are waiting to replace their namesakes in `folder`. There are none if any namesake
/// has been changed since, for then it is later work.
std::vector<std::filesystem::path> ready_files(const std::filesystem::path& folder);

} // namespace coverdisc
