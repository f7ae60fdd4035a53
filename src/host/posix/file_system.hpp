#pragma once

#include "shell/open/file_system.hpp"
#include "shell/open/playables.hpp"

namespace coverdisc::host {

/// This computer's files, from the current folder.
const shell::FileSystem& file_system();

/// The one map or adventure that `path` stands for there. Throws InputError.
shell::Playable find_playable(const std::string& path, const Access& access = {});

} // namespace coverdisc::host
