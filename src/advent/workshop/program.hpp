#pragma once

#include "advent/workshop/stored_adventure.hpp"
#include "core/editor_program.hpp"
#include "mac/fonts.hpp"
#include "storage/export_folder.hpp"

#include <memory>

namespace coverdisc::advent::workshop {

enum class ExportKind { floppy, zip };

struct Options {
    AdventureFiles files;
    StoredAdventure stored;
    /// The folder that it saves in.
    std::string path;
    /// The whole path of what it starts from, or its bundled name.
    std::string origin;
    /// When that was last changed, if it has been saved.
    std::optional<Time> modified;
    bool is_copy = false;
    /// Whether `files` are more than a blank, and are stored nowhere.
    bool starts_unsaved = false;
    /// Whether changes are kept until they are saved, in case the window is closed.
    bool autosave = true;
    std::uint64_t seed = 0;
    mac::Fonts fonts = mac::built_in_fonts();
    UserFolders folders;

    // These may be called on another thread, and throw InputError.

    /// Puts the files into a container, with any others that their folder has.
    std::function<Bytes(const Files&, ExportKind)> pack;
    /// An adventure in the dungeon of this seed.
    std::function<AdventureFiles(std::uint64_t)> dig;
};

std::shared_ptr<EditorProgram> make_workshop(Options options);

} // namespace coverdisc::advent::workshop
