// Listing folders, discs and archives alike. All of this reads discs, and so is not for a step.
#pragma once

#include "formats/volumes/containers.hpp"
#include "shell/launcher/item.hpp"
#include "shell/open/file_system.hpp"
#include "shell/open/playables.hpp"

#include <memory>

namespace coverdisc::shell::launcher {

/// What a filer window shows.
struct Directory {
    Place place;
    /// The innermost container's format, if this is its root.
    const Format* format = nullptr;
    /// The hybrid CD-ROM that this is the Mac side of.
    std::optional<Place> hybrid;
    std::optional<Side> side;
    bool has_mac_files = false;
    /// The way down, so that going up does not unpack anything again.
    std::shared_ptr<const Directory> parent;

    std::string title() const;
};

using DirectoryPointer = std::shared_ptr<const Directory>;

/// Null if it is a file with no folders inside. `from` is where it was opened, or null. Throws
/// InputError, as do the rest.
DirectoryPointer open_directory(const Place& place, const Access& access, DirectoryPointer from);
/// Null above the root, and above something bundled.
DirectoryPointer parent_directory(const Directory& directory, const FileSystem& files,
                                  Access access);
/// The same path, as it now is.
DirectoryPointer open_again(const Directory& directory, const FileSystem& files, Access access);

/// The contents of a filer window.
struct Listing {
    std::string title;
    Items items;
    /// Null unless they are a folder's.
    DirectoryPointer directory;
    std::string when_empty = "There is nothing here.";
};

/// A disc may have thousands, so nothing is read but the entries until an item is examined.
Listing listing_of(const DirectoryPointer& directory);
/// All that a file's entry says.
Item item_for(const Place& file);
Item item_for(const Playable& playable);

} // namespace coverdisc::shell::launcher
