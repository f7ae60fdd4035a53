// Writing a map or an adventure into a folder that the user names.
#pragma once

#include "formats/base/files.hpp"

#include <filesystem>

namespace coverdisc::cli {

/// The names in `files` are paths within `folder`, and one that ends in `/` is a folder. Without
/// `force`, the folder may hold nothing but these same files. With it, they also take the place of
/// old files that a game would read instead, such as `MAPDATA` beside `MapData,436`. Everything is
/// checked before anything is written. Throws WriteError.
void write_game_folder(const std::filesystem::path& folder, const Files& files, bool force);

} // namespace coverdisc::cli
