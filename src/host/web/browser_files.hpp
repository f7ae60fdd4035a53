#pragma once

#include "host/web/values.hpp"
#include "shell/open/file_system.hpp"

#include <utility>

namespace coverdisc::host::web {

/// What the user has dropped, linked to or edited, as one folder at "/".
class BrowserFiles final : public shell::FileSystem {
public:
    /// `files` is a UserFiles, of worker/user_files.ts.
    explicit BrowserFiles(val files) : files_(std::move(files)) {}

    Place locate(const std::string& path, const Access& access) const override;
    bool exists(const std::string& path) const override;
    bool is_vacant(const std::string& path) const override;
    std::string absolute(const std::string& path) const override;
    UserFolders user_folders() const override { return {}; }
    std::string home() const override { return "/"; }

private:
    val files_;
};

} // namespace coverdisc::host::web
