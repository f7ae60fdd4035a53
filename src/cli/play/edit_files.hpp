// The map that `edit` starts from, and the copy that it makes if it is not to save there.
#pragma once

#include "formats/volumes/access.hpp"
#include "formats/volumes/volume.hpp"
#include "risk/editor/editor.hpp"

#include <filesystem>

namespace coverdisc::cli {

/// Nothing if a new map is to be started at `path`.
std::optional<Volume> find_map(const std::string& path, const Access& access);
/// Whether `map`, which `path` led to, is a plain folder: not bundled, nor in a container.
bool is_plain_folder(const Volume& map, const std::string& path, const Access& access);

/// A copy needs every file. Otherwise only those that the editor might supply are of interest.
risk::editor::Original read_original(const Volume& folder, bool is_copy);

/// In the current folder.
std::string place_for_copy(const Volume& folder);
/// Those within a map, which the editor knows nothing of.
void copy_folders(const Volume& from, const std::filesystem::path& to, const Access& access);

} // namespace coverdisc::cli
