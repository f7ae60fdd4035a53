#include "host/posix/safe_write.hpp"

#include "formats/volumes/host/ready_files.hpp"
#include "host/posix/platform.hpp"
#include "host/posix/replacing.hpp"
#include "host/posix/temporary_file.hpp"

#include <algorithm>
#include <list>
#include <string>
#include <system_error>
#include <vector>

namespace coverdisc::host {
namespace {

namespace fs = std::filesystem;

/// A process that was suspended while it held a folder's lock must not hang the others.
constexpr std::chrono::seconds longest_wait{5};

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

/// Never follows a link. The folder may have come from a stranger, with a ready file and a link
/// of the same name that leads anywhere.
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

/// Keeps other coverdiscs from saving in a folder, and clears up after any that was killed there.
class FolderLock {
public:
    explicit FolderLock(const fs::path& folder) : lock_(folder, longest_wait) {
        if (lock_.is_held_elsewhere()) {
            return;
        }
        finish_killed_write(folder);
        for (const fs::path& path : contents_of(folder)) {
            if (lock_.is_held() && is_abandoned_temporary(path)) {
                std::error_code left_for_its_owner;
                fs::remove_all(path, left_for_its_owner);
            }
        }
    }

private:
    platform::Lock lock_;
};

/// Gathers files in a hidden folder. Renaming that to `ready_folder` is the one step that makes
/// them all count, and from then on readers and finish_killed_write() take them as written.
void make_ready(const fs::path& folder, const Files& files) {
    const fs::path gathered = temporary_name(folder, 0);
    try {
        fs::create_directory(gathered);
        for (const NamedBytes& file : files) {
            TemporaryFile{folder / file.name, file.bytes}.rename(gathered / file.name);
        }
        platform::flush_folder(gathered);
        fs::rename(gathered, folder / ready_folder);
    } catch (const std::system_error&) {
        std::error_code left_for_next_time;
        fs::remove_all(gathered, left_for_next_time);
        throw;
    }
    platform::flush_folder(folder);
}

} // namespace

bool write_file(const fs::path& path, ByteView bytes, const Precondition& precondition) {
    try {
        const auto target = file_behind(path);
        const fs::path folder = folder_holding(target.value_or(path));
        const FolderLock lock{folder};
        if (precondition && !precondition()) {
            return false;
        }
        if (!target) {
            platform::write_through(path, bytes);
            return true;
        }
        check_output(path, true);
        TemporaryFile{*target, bytes}.rename(*target);
        platform::flush_folder(folder);
        return true;
    } catch (const std::system_error& error) {
        throw WriteError(path, error.code().message());
    }
}

bool write_files(const fs::path& folder, const Files& files, const Precondition& precondition) {
    try {
        fs::create_directories(folder);
        const FolderLock lock{folder};
        if (precondition && !precondition()) {
            return false;
        }
        Files changed;
        std::vector<std::string> links;
        std::list<TemporaryFile> behind_links;
        for (const NamedBytes& file : files) {
            const fs::path path = folder / file.name;
            if (!needs_writing(path, file.bytes, true)) {
                continue;
            }
            changed.push_back(file);
            const auto target = file_behind(path);
            if (!target) {
                throw WriteError(path, "it is not a plain file");
            }
            if (*target != path) {
                links.push_back(file.name);
                behind_links.emplace_back(*target, file.bytes);
            }
        }
        // Linked files are made ready too. If this is killed before it has written through their
        // links, it is the links that are lost, and the files still belong together.
        make_ready(folder, changed);
        for (TemporaryFile& file : behind_links) {
            file.rename(file.destination());
            platform::flush_folder(folder_holding(file.destination()));
        }
        for (const std::string& name : links) {
            fs::remove(folder / ready_folder / name);
        }
        move_ready_files_into(folder);
        platform::flush_folder(folder);
        return true;
    } catch (const std::system_error& error) {
        throw WriteError(folder, error.code().message());
    }
}

int write_new_file(const std::function<fs::path(int)>& candidate, ByteView bytes) {
    int number = 1;
    try {
        const fs::path folder = folder_holding(candidate(number));
        const FolderLock lock{folder};
        // Not the first candidate, which may be another file with permissions of its own.
        TemporaryFile file{folder / "", bytes};
        while (!file.rename_if_free(candidate(number))) {
            ++number;
        }
        platform::flush_folder(folder);
        return number;
    } catch (const std::system_error& error) {
        throw WriteError(candidate(number), error.code().message());
    }
}

void clear_up_after_kill(const fs::path& folder) {
    const auto is_left_over = [](const fs::path& path) {
        return path.filename() == ready_folder || is_abandoned_temporary(path);
    };
    try {
        if (std::ranges::any_of(contents_of(folder), is_left_over)) {
            const FolderLock lock{folder};
        }
    } catch (const std::system_error& error) {
        throw WriteError(folder,
                         "a save that was cut short cannot be finished: " + error.code().message());
    }
}

} // namespace coverdisc::host
