// Starting the map editor.
#pragma once

#include "risk/editor/editor.hpp"
#include "shell/open/file_system.hpp"
#include "shell/open/playables.hpp"
#include "shell/start/start_options.hpp"

#include <memory>

namespace coverdisc::shell {

/// It saves where find_edit_target() says. Both throw InputError, and `files` must outlive the
/// editor.
std::shared_ptr<risk::editor::Editor> edit_map(const FileSystem& files, const Playable& map,
                                               const std::string& copy_to,
                                               const StartOptions& options);

std::shared_ptr<risk::editor::Editor> edit_new_map(const FileSystem& files, const std::string& path,
                                                   const StartOptions& options);

} // namespace coverdisc::shell
