#pragma once

#include "host/posix/file_system.hpp"

#include <filesystem>

namespace coverdisc::test {

/// This computer's files, as if `folder` were both the current folder and the user's home.
class FilesFrom final : public shell::FileSystem {
public:
    explicit FilesFrom(std::filesystem::path folder) : folder_(std::move(folder)) {}

    Place locate(const std::string& path, const Access& access) const override {
        return host::file_system().locate(path.empty() ? path : absolute(path), access);
    }
    bool exists(const std::string& path) const override {
        return host::file_system().exists(absolute(path));
    }
    bool is_vacant(const std::string& path) const override {
        return host::file_system().is_vacant(absolute(path));
    }
    std::string absolute(const std::string& path) const override {
        return host::file_system().absolute(folder_ / path);
    }
    std::string canonical(const std::string& path) const override {
        return host::file_system().canonical(folder_ / path);
    }
    std::string home() const override { return folder_; }

private:
    std::filesystem::path folder_;
};

} // namespace coverdisc::test
