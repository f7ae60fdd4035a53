// The folders that `convert` and `edit` write maps into.
#pragma once

#include <filesystem>
#include <string>

namespace coverdisc::cli {

/// Whether there is nothing at `path`, or only an empty folder.
inline bool is_vacant(const std::filesystem::path& path) {
    namespace fs = std::filesystem;
    std::error_code error;
    return !fs::exists(fs::symlink_status(path, error)) ||
           (fs::is_directory(path, error) && fs::is_empty(path, error));
}

/// Its own name, even if `path` is "." or ends in a slash.
inline std::string folder_name(const std::filesystem::path& path) {
    return (std::filesystem::absolute(path) / "")
        .lexically_normal()
        .parent_path()
        .filename()
        .string();
}

} // namespace coverdisc::cli
