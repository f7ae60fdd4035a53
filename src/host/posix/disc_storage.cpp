#include "host/posix/disc_storage.hpp"

#include "formats/base/findings.hpp"
#include "formats/volumes/host/folder.hpp"
#include "host/posix/platform.hpp"
#include "host/posix/safe_write.hpp"
#include "host/posix/spare_copies.hpp"
#include "host/posix/temporary_file.hpp"
#include "risk/editor/autosave.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <utility>

namespace coverdisc::host {
namespace {

namespace fs = std::filesystem;
using Change = effect::Write::Change;

/// Throws std::system_error if the user has no home.
fs::path path_of(const StorageFolder& folder) {
    switch (folder.area) {
    case StorageFolder::Area::data:
        return platform::data_home() / "coverdisc" / folder.path;
    case StorageFolder::Area::settings:
        return platform::config_home() / "coverdisc" / folder.path;
    case StorageFolder::Area::user:
        break;
    }
    return folder.path;
}

bool is_absent(const fs::path& path) {
    std::error_code unknown;
    return fs::status(path, unknown).type() == fs::file_type::not_found;
}

/// Without its contents.
StoredFile describe_file(const fs::path& path) {
    const auto status = platform::status_of(path);
    if (!status) {
        return {.name = path.filename().string(), .date = "unreadable"};
    }
    return {path.filename().string() + (status->is_folder ? "/" : ""), "", status->size,
            status->modified, platform::local_date(status->modified)};
}

std::vector<StoredFile> list_folder(const fs::path& folder) {
    std::vector<std::pair<fs::file_time_type, StoredFile>> dated;
    for (const fs::directory_entry& item : fs::directory_iterator{folder}) {
        // Finer than a Time, since one game can be saved twice in a hundredth of a second.
        std::error_code gone;
        dated.emplace_back(item.last_write_time(gone), describe_file(item.path()));
    }
    std::ranges::sort(dated, [](const auto& a, const auto& b) {
        return std::tie(a.first, a.second.name) > std::tie(b.first, b.second.name);
    });
    std::vector<StoredFile> files;
    files.reserve(dated.size());
    for (auto& item : dated) {
        files.push_back(std::move(item.second));
    }
    return files;
}

StoredFile read_stored(const fs::path& path, std::size_t most_bytes = effect::Read::whole) {
    StoredFile file = describe_file(path);
    file.name = path.filename().string();
    try {
        if (!is_absent(path)) {
            file.contents = to_string(open_file(path).clip({0, most_bytes}).read());
        }
    } catch (const InputError& error) {
        file.error = error.what();
    }
    return file;
}

/// What cannot be read may be anything.
bool is_safe_to_make(const fs::path& folder, const Change& change) {
    if (!change.expected) {
        return true;
    }
    const StoredFile there = read_stored(folder / change.name);
    return !there.error && change.may_replace(there.contents);
}

/// Gives the name that it was written under.
std::string write_or_number(const fs::path& folder, const Change& change) {
    const ByteView bytes = bytes_of(change.contents.value());
    const auto path_for = [&](int number) { return folder / numbered_name(change.name, number); };
    // A new file never takes the place of a link or a device.
    const bool is_new = change.expected == "";
    if (!is_new &&
        write_file(path_for(1), bytes, [&] { return is_safe_to_make(folder, change); })) {
        return change.name;
    }
    return numbered_name(change.name, write_new_file(path_for, bytes));
}

/// False if any is not as expected. Those directly in `folder` are written last, and together.
bool write_together(const fs::path& folder, const std::vector<Change>& changes) {
    const auto is_safe = [&] {
        return std::ranges::all_of(changes,
                                   [&](const Change& c) { return is_safe_to_make(folder, c); });
    };
    if (changes.size() == 1 && changes.front().contents && fs::is_directory(folder)) {
        return write_file(folder / changes.front().name, bytes_of(*changes.front().contents),
                          is_safe);
    }
    std::map<fs::path, Files, std::greater<>> by_folder;
    for (const Change& change : changes) {
        const fs::path path = change.name;
        Files& files = by_folder[path.parent_path()];
        if (change.contents && path.has_filename()) {
            files.push_back({path.filename().string(), to_bytes(*change.contents)});
        }
    }
    // By now the subfolders have been written, so only the rest can be checked again.
    const auto remove_and_check = [&] {
        const bool may_go_on = std::ranges::all_of(changes, [&](const Change& c) {
            return c.name.find('/') != std::string::npos || is_safe_to_make(folder, c);
        });
        for (const Change& change : changes) {
            if (may_go_on && !change.contents) {
                fs::remove(folder / change.name);
            }
        }
        return may_go_on;
    };
    const bool has_subfolders = !by_folder.empty() && !by_folder.begin()->first.empty();
    return (!has_subfolders || is_safe()) && std::ranges::all_of(by_folder, [&](const auto& part) {
               return part.first.empty() ? write_files(folder, part.second, remove_and_check)
                                         : write_files(folder / part.first, part.second);
           });
}

} // namespace

void DiscStorage::read(const effect::Read& request, Reply reply) {
    if (is_in_memory(request.folder)) {
        memory_.read(request, std::move(reply));
        return;
    }
    event::ReadDone answer{request.id};
    fs::path folder;
    try {
        folder = path_of(request.folder);
        if (request.names.empty()) {
            if (request.folder == risk::editor::autosave_folder().in_storage()) {
                migrate_spare_copies(folder);
            }
            answer.files = list_folder(folder);
        }
    } catch (const std::system_error& error) {
        // With no home, nothing can have been saved.
        if (!folder.empty() && !is_absent(folder)) {
            answer.error =
                fmt::format("{} cannot be read: {}", folder.string(), error.code().message());
        }
    }
    for (const std::string& name : request.names) {
        answer.files.push_back(folder.empty() ? StoredFile{name}
                                              : read_stored(folder / name, request.most_bytes));
    }
    reply(std::move(answer));
}

void DiscStorage::write(const effect::Write& request, Reply reply) {
    if (is_in_memory(request.folder)) {
        memory_.write(request, std::move(reply));
        return;
    }
    event::WriteDone answer{request.id};
    try {
        const fs::path folder = path_of(request.folder);
        if (request.folder.area != StorageFolder::Area::user) {
            platform::make_private_folders(folder);
        }
        if (request.may_number) {
            answer.name = write_or_number(folder, request.changes.at(0));
            answer.location = (folder / answer.name).string();
        } else if (!write_together(folder, request.changes)) {
            answer.error = folder.string() + " has been changed by something else";
            answer.is_conflict = true;
        } else {
            for (const Change& change : request.changes) {
                set_date(folder / change.name, change.modified);
            }
        }
    } catch (const std::runtime_error& error) {
        answer.error = error.what();
    }
    reply(std::move(answer));
}

} // namespace coverdisc::host
