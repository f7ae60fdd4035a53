// Where an editor saves.
#pragma once

#include "formats/volumes/volume.hpp"
#include "shell/open/file_system.hpp"

namespace coverdisc::shell {

struct EditTarget {
    /// The whole path of the folder to save in.
    std::string path;
    /// That of what is being edited, or its bundled name.
    std::string origin;
    /// When that was last changed.
    std::optional<Time> modified;
    bool is_copy = false;
};

/// A plain folder is saved where it is. A bundled game, or one in a container or in wrappers, is
/// saved as a copy in the current folder. With `copy_to`, any is saved there. Throws InputError.
EditTarget find_edit_target(const FileSystem& files, const Volume& game,
                            const std::string& copy_to);

/// `name`, or failing that `name` with a number.
std::string vacant_path_for(const FileSystem& files, const std::string& name);

/// Throws InputError unless a new folder could be made there, or there is an empty one.
void require_vacant(const FileSystem& files, const std::string& path);

} // namespace coverdisc::shell
