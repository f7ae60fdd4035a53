#include "host/posix/replacing.hpp"

#include "formats/base/findings.hpp"
#include "formats/volumes/host/folder.hpp"
#include "host/posix/platform.hpp"
#include "host/posix/safe_write.hpp"
#include "host/posix/temporary_file.hpp"

#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <list>
#include <set>
#include <system_error>

namespace coverdisc::host {
namespace {

namespace fs = std::filesystem;

/// A rename asks only the folder's permission, and access() allows root anything, so neither
/// alone would notice `chmod a-w`.
bool is_write_protected(const fs::path& path, fs::perms permissions) {
    using enum fs::perms;
    return (permissions & (owner_write | group_write | others_write)) == none ||
           (::access(path.c_str(), W_OK) != 0 && errno == EACCES);
}

bool has_bytes(const fs::path& path, ByteView bytes) {
    try {
        const Source file = open_file(path);
        return file.size() == bytes.size() && std::ranges::equal(file.read(bytes.size()), bytes);
    } catch (const InputError&) {
        return false;
    }
}

Decision::Action action_through_links(const fs::path& path, bool force,
                                      std::optional<ByteView> bytes) {
    try {
        const auto file = file_behind(path);
        if (!file) {
            return Decision::Action::replace;
        }
        const Decision decision =
            decide_replacement(*file, force, [&] { return bytes && has_bytes(*file, *bytes); });
        if (decision.action == Decision::Action::refuse) {
            throw WriteError(path, decision.cause);
        }
        return decision.action;
    } catch (const std::system_error& error) {
        throw WriteError(path, error.code().message());
    }
}

} // namespace

Decision decide_replacement(const fs::path& path, bool force,
                            const std::function<bool()>& is_same) {
    using enum Decision::Action;
    std::error_code told_by_the_write;
    const fs::file_status status = fs::symlink_status(path, told_by_the_write);
    if (!fs::exists(status)) {
        return {create};
    }
    if (fs::is_directory(status)) {
        return {refuse, "it is a folder"};
    }
    const bool is_file = fs::is_regular_file(status);
    if (is_file && is_same()) {
        return {keep};
    }
    if (is_file && is_write_protected(path, status.permissions())) {
        return {refuse, "it is write-protected"};
    }
    if (force || (is_file && fs::is_empty(path, told_by_the_write))) {
        return {replace};
    }
    return {refuse, "it is already there; --force replaces it"};
}

std::optional<fs::path> file_behind(const fs::path& path) {
    // This also throws for a ring of links, so the loop ends.
    if (fs::is_other(fs::status(path))) {
        return std::nullopt;
    }
    fs::path file = path;
    while (fs::is_symlink(file)) {
        const fs::path folder = fs::canonical(folder_holding(file));
        // /dev/stdout leads here. Renaming over the file behind it would cut off the shell's `>`.
        if (folder.string().starts_with("/proc/")) {
            return std::nullopt;
        }
        file = folder / fs::read_symlink(file);
    }
    return file;
}

bool needs_writing(const fs::path& path, ByteView bytes, bool force) {
    return action_through_links(path, force, bytes) != Decision::Action::keep;
}

void check_output(const fs::path& path, bool force) {
    if (action_through_links(path, force, std::nullopt) == Decision::Action::create &&
        ::access((folder_holding(path) / "").c_str(), W_OK) != 0) {
        throw WriteError(path, std::generic_category().message(errno));
    }
}

void write_outputs(const Files& files, bool force, MissingFolders missing) {
    std::vector<const NamedBytes*> changed;
    for (const NamedBytes& file : files) {
        if (needs_writing(file.name, file.bytes, force)) {
            changed.push_back(&file);
        }
    }
    fs::path current;
    try {
        std::set<fs::path> folders;
        for (const NamedBytes* file : changed) {
            current = file->name;
            if (const auto target = file_behind(current)) {
                folders.insert(folder_holding(*target));
            }
        }
        for (const fs::path& folder : folders) {
            current = folder;
            if (missing == MissingFolders::make) {
                fs::create_directories(folder);
            }
            clear_up_after_kill(folder);
        }
        std::list<TemporaryFile> pending;
        for (const NamedBytes* file : changed) {
            current = file->name;
            if (const auto target = file_behind(current)) {
                pending.emplace_back(*target, file->bytes);
            } else {
                platform::write_through(current, file->bytes);
            }
        }
        for (TemporaryFile& file : pending) {
            current = file.destination();
            file.rename(current);
        }
        std::ranges::for_each(folders, platform::flush_folder);
    } catch (const std::system_error& error) {
        throw WriteError(current, error.code().message());
    }
}

} // namespace coverdisc::host
