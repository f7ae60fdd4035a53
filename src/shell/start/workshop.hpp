// Starting the workshop for adventures.
#pragma once

#include "core/editor_program.hpp"
#include "mapmaker/generator/dungeon.hpp"
#include "shell/open/playables.hpp"
#include "shell/start/start_options.hpp"

#include <memory>

namespace coverdisc::shell {

/// It saves where find_edit_target() says. These throw InputError, and `files` must outlive the
/// workshop.
std::shared_ptr<EditorProgram> edit_adventure(const FileSystem& files, const Volume& folder,
                                              const std::string& copy_to,
                                              const StartOptions& options);

/// One room, or else all the rooms of `dungeon`, to be saved at `path`.
std::shared_ptr<EditorProgram> edit_new_adventure(const FileSystem& files, const std::string& path,
                                                  const StartOptions& options,
                                                  const mapmaker::Dungeon* dungeon = nullptr);

} // namespace coverdisc::shell
