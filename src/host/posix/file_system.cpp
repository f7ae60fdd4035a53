#include "host/posix/file_system.hpp"

#include "formats/base/text.hpp"
#include "host/posix/platform.hpp"
#include "shell/open/recognise.hpp"

#include <algorithm>
#include <filesystem>

namespace coverdisc::host {
namespace {

namespace fs = std::filesystem;

class PosixFileSystem final : public shell::FileSystem {
public:
    Place locate(const std::string& path, const Access& access) const override {
        return coverdisc::locate(path, access);
    }

    bool exists(const std::string& path) const override {
        std::error_code unknown;
        return fs::exists(path, unknown);
    }

    bool is_vacant(const std::string& path) const override {
        std::error_code unknown;
        if (fs::exists(fs::symlink_status(path, unknown))) {
            return fs::is_directory(path, unknown) && fs::is_empty(path, unknown);
        }
        // Nothing can be made inside an archive.
        fs::path above = absolute(path);
        while (above.has_relative_path() && !fs::exists(above, unknown)) {
            above = above.parent_path();
        }
        return fs::is_directory(above, unknown);
    }

    std::string absolute(const std::string& path) const override {
        // Only the system knows where ".." leads from a link.
        std::error_code error;
        const bool goes_up = std::ranges::count(text::split(path, '/'), "..") > 0;
        const fs::path whole =
            goes_up ? fs::weakly_canonical(fs::absolute(path, error), error)
                    : fs::absolute(path.empty() ? "." : path, error).lexically_normal();
        return error ? path : (whole.has_filename() ? whole : whole.parent_path()).string();
    }

    std::string canonical(const std::string& path) const override {
        std::error_code error;
        const fs::path real = fs::weakly_canonical(absolute(path), error);
        return error ? absolute(path) : real.string();
    }

    std::string home() const override {
        return platform::home().empty() ? "/" : platform::home().string();
    }
};

} // namespace

const shell::FileSystem& file_system() {
    static const PosixFileSystem files;
    return files;
}

shell::Playable find_playable(const std::string& path, const Access& access) {
    return shell::identify(file_system(), path, access).only_playable();
}

} // namespace coverdisc::host
