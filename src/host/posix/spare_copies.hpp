#pragma once

#include <filesystem>

namespace coverdisc::host {

/// Version 0.1 kept the editor's unsaved work as map directories, in `unsaved-maps`. This turns
/// each into an autosave in `autosaves`, and leaves any that it cannot.
void migrate_spare_copies(const std::filesystem::path& autosaves);

} // namespace coverdisc::host
