#pragma once

#include "shell/open/file_system.hpp"

namespace coverdisc::host {

/// This computer's files, from the current folder.
const shell::FileSystem& file_system();

} // namespace coverdisc::host
