#pragma once

#include "formats/volumes/place.hpp"
#include "storage/export_folder.hpp"

#include <string>

namespace coverdisc::shell {

/// The way to the user's discs, archives and folders, for reading. Each host gives its own.
class FileSystem {
public:
    virtual ~FileSystem() = default;

    /// Follows `path` through folders and containers. Throws InputError if it leads nowhere.
    virtual Place locate(const std::string& path, const Access& access) const = 0;
    /// Whether there is a file or folder of exactly that name, outside any container.
    virtual bool exists(const std::string& path) const = 0;
    /// Whether a new folder could be made there, or there is an empty one.
    virtual bool is_vacant(const std::string& path) const = 0;
    /// One that leads to the same place from any folder.
    virtual std::string absolute(const std::string& path) const = 0;
    /// The same with its links followed, so that one place has one path.
    virtual std::string canonical(const std::string& path) const { return absolute(path); }
    virtual std::string home() const = 0;
    /// For exports to go to.
    virtual UserFolders user_folders() const { return {absolute("."), home()}; }
};

} // namespace coverdisc::shell
