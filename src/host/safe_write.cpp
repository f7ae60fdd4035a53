#include "host/safe_write.hpp"

#include "host/platform.hpp"

#include <fmt/core.h>

#include <deque>
#include <string>
#include <system_error>

namespace coverdisc::host {
namespace {

namespace fs = std::filesystem;

/// A hidden file beside the one that it is to become.
class Draft {
public:
    explicit Draft(const fs::path& beside, std::size_t number = 0)
        : folder_(beside.has_parent_path() ? beside.parent_path() : "."),
          path_(folder_ / fmt::format(".coverdisc-{}-{}.tmp", platform::process_id(), number)) {}
    Draft(const Draft&) = delete;
    Draft& operator=(const Draft&) = delete;
    ~Draft() {
        std::error_code already_gone;
        fs::remove(path_, already_gone);
        platform::flush_folder(folder_);
    }

    const fs::path& path() const { return path_; }

private:
    fs::path folder_;
    fs::path path_;
};

/// Unlike a rename, a link fails if its name is taken.
bool publish_if_free(const fs::path& draft, const fs::path& path) {
    std::error_code error;
    fs::create_hard_link(draft, path, error);
    if (!error || error == std::errc::file_exists || fs::exists(path)) {
        return !error;
    }
    // Some file systems have no links.
    fs::rename(draft, path);
    return true;
}

} // namespace

void write_file(const fs::path& path, ByteView bytes) {
    try {
        // Renaming would replace a device or a link, rather than write to it.
        const fs::file_status status = fs::symlink_status(path);
        if (fs::exists(status) && !fs::is_regular_file(status)) {
            platform::write_through(path, bytes);
            return;
        }
        const Draft draft{path};
        platform::write_through(draft.path(), bytes);
        fs::rename(draft.path(), path);
    } catch (const std::system_error& error) {
        throw WriteError(path, error.code().message());
    }
}

void write_files(const fs::path& folder, const Files& files) {
    try {
        fs::create_directories(folder);
        std::deque<Draft> drafts;
        for (const NamedBytes& file : files) {
            drafts.emplace_back(folder / file.name, drafts.size());
            platform::write_through(drafts.back().path(), file.bytes);
        }
        for (std::size_t i = 0; i < files.size(); ++i) {
            fs::rename(drafts[i].path(), folder / files[i].name);
        }
    } catch (const std::system_error& error) {
        throw WriteError(folder, error.code().message());
    }
}

int write_new_file(const std::function<fs::path(int)>& candidate, ByteView bytes) {
    int number = 1;
    try {
        const Draft draft{candidate(number)};
        platform::write_through(draft.path(), bytes);
        while (!publish_if_free(draft.path(), candidate(number))) {
            ++number;
        }
        return number;
    } catch (const std::system_error& error) {
        throw WriteError(candidate(number), error.code().message());
    }
}

} // namespace coverdisc::host
