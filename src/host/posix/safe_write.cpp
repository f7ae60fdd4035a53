#include "host/posix/safe_write.hpp"

#include "formats/volumes/host/ready_files.hpp"
#include "host/posix/platform.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <string>
#include <system_error>
#include <vector>

namespace coverdisc::host {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view draft_prefix = ".coverdisc-";
constexpr std::string_view draft_suffix = ".tmp";
/// A process that was stopped in its turn must not hang the others.
constexpr std::chrono::seconds longest_wait{5};

fs::path folder_of(const fs::path& file) {
    return file.has_parent_path() ? file.parent_path() : ".";
}

/// Empty if it cannot be listed.
std::vector<fs::path> contents_of(const fs::path& folder) {
    std::vector<fs::path> paths;
    std::error_code error;
    for (fs::directory_iterator item{folder, error}; !error && item != fs::directory_iterator{};
         item.increment(error)) {
        paths.push_back(item->path());
    }
    return paths;
}

void move_ready_files_into(const fs::path& folder) {
    for (const fs::path& file : contents_of(folder / ready_folder)) {
        fs::rename(file, folder / file.filename());
    }
    fs::remove(folder / ready_folder);
}

void finish_killed_write(const fs::path& folder) {
    const fs::path ready = folder / ready_folder;
    if (std::error_code absent; !fs::is_directory(fs::symlink_status(ready, absent))) {
        return;
    }
    if (ready_files(folder).empty()) {
        fs::remove_all(ready);
    } else {
        move_ready_files_into(folder);
    }
}

/// One process's turn at a folder. Whatever drafts it finds there, their writer is dead.
class Turn {
public:
    explicit Turn(const fs::path& folder) : lock_(folder, longest_wait) {
        if (lock_.is_held_elsewhere()) {
            return;
        }
        finish_killed_write(folder);
        for (const fs::path& path : contents_of(folder)) {
            const std::string name = path.filename().string();
            if (lock_.is_held() && name.starts_with(draft_prefix) && name.ends_with(draft_suffix)) {
                std::error_code left_for_its_owner;
                fs::remove_all(path, left_for_its_owner);
            }
        }
    }

private:
    platform::Lock lock_;
};

/// A hidden name in a folder, for what is to take another once it is whole.
class Draft {
public:
    explicit Draft(const fs::path& folder)
        : path_(folder /
                fmt::format("{}{}{}", draft_prefix, platform::process_id(), draft_suffix)) {
        // A dead process of the same number may have left it as a second link to a good file.
        discard();
    }
    Draft(const Draft&) = delete;
    Draft& operator=(const Draft&) = delete;
    ~Draft() {
        discard();
        platform::flush_folder(path_.parent_path());
    }

    const fs::path& path() const { return path_; }

private:
    void discard() const {
        std::error_code already_gone;
        fs::remove_all(path_, already_gone);
    }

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

bool write_file(const fs::path& path, ByteView bytes, const Precondition& precondition) {
    try {
        const Turn turn{folder_of(path)};
        if (precondition && !precondition()) {
            return false;
        }
        // Renaming would replace a device or a link, rather than write to it.
        const fs::file_status status = fs::symlink_status(path);
        if (fs::exists(status) && !fs::is_regular_file(status)) {
            platform::write_through(path, bytes);
            return true;
        }
        const Draft draft{folder_of(path)};
        platform::write_through(draft.path(), bytes);
        fs::rename(draft.path(), path);
        return true;
    } catch (const std::system_error& error) {
        throw WriteError(path, error.code().message());
    }
}

bool write_files(const fs::path& folder, const Files& files, const Precondition& precondition) {
    try {
        fs::create_directories(folder);
        const Turn turn{folder};
        if (precondition && !precondition()) {
            return false;
        }
        const Draft drafts{folder};
        fs::create_directory(drafts.path());
        for (const NamedBytes& file : files) {
            if (fs::is_directory(fs::symlink_status(folder / file.name))) {
                throw WriteError(folder / file.name, "it is a folder");
            }
            platform::write_through(drafts.path() / file.name, file.bytes);
        }
        platform::flush_folder(drafts.path());
        fs::rename(drafts.path(), folder / ready_folder);
        platform::flush_folder(folder);
        move_ready_files_into(folder);
        return true;
    } catch (const std::system_error& error) {
        throw WriteError(folder, error.code().message());
    }
}

int write_new_file(const std::function<fs::path(int)>& candidate, ByteView bytes) {
    int number = 1;
    try {
        const fs::path folder = folder_of(candidate(number));
        const Turn turn{folder};
        const Draft draft{folder};
        platform::write_through(draft.path(), bytes);
        while (!publish_if_free(draft.path(), candidate(number))) {
            ++number;
        }
        return number;
    } catch (const std::system_error& error) {
        throw WriteError(candidate(number), error.code().message());
    }
}

void clear_up_after_kill(const fs::path& folder) {
    const auto is_ours = [](const fs::path& path) {
        return path.filename().string().starts_with(draft_prefix);
    };
    try {
        if (std::ranges::any_of(contents_of(folder), is_ours)) {
            const Turn turn{folder};
        }
    } catch (const std::system_error& error) {
        throw WriteError(folder,
                         "a save that was cut short cannot be finished: " + error.code().message());
    }
}

} // namespace coverdisc::host
