#include "host/posix/new_file.hpp"

#include "formats/base/findings.hpp"
#include "host/posix/platform.hpp"
#include "host/posix/safe_write.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cerrno>
#include <chrono>
#include <cstdio>
#include <memory>
#include <system_error>

namespace coverdisc::host {
namespace {

namespace fs = std::filesystem;

constexpr std::uint64_t piece_size = 1 << 18;

[[noreturn]] void fail(const fs::path& path, std::error_code error) {
    if (error == std::errc::no_space_on_device || error == std::errc::read_only_file_system) {
        throw WriteError(path, error.message());
    }
    throw InputError(path.string(), "",
                     error == std::errc::file_exists ? "it is already there; --force replaces it"
                                                     : "it cannot be written: " + error.message());
}

bool is_there(const fs::path& path) {
    std::error_code not_there;
    return fs::exists(fs::symlink_status(path, not_there));
}

void copy_into(std::FILE* stream, const NewFile& file,
               const std::function<void(std::size_t)>& count) {
    for (const Source& part : file.parts) {
        Bytes piece(std::min(piece_size, part.size()));
        for (std::uint64_t at = 0; at < part.size(); at += piece.size()) {
            piece.resize(std::min(piece_size, part.size() - at));
            part.copy(at, piece);
            if (std::fwrite(piece.data(), 1, piece.size(), stream) != piece.size()) {
                fail(file.path, {errno, std::generic_category()});
            }
            count(piece.size());
        }
    }
}

/// Leaves either the whole file at `path`, or none.
void create(const fs::path& path, const NewFile& file,
            const std::function<void(std::size_t)>& count) {
    std::unique_ptr<std::FILE, int (*)(std::FILE*)> stream{
        std::fopen(path.string().c_str(), "wbx"), [](std::FILE* f) { return std::fclose(f); }};
    if (!stream) {
        fail(file.path, {errno, std::generic_category()});
    }
    try {
        std::setvbuf(stream.get(), nullptr, _IONBF, 0);
        copy_into(stream.get(), file, count);
        if (std::fclose(stream.release()) != 0) {
            fail(file.path, {errno, std::generic_category()});
        }
    } catch (...) {
        std::error_code nothing_more_to_do;
        fs::remove(path, nothing_more_to_do);
        throw;
    }
    set_date(path, file.modified);
}

void replace(const NewFile& file, const std::function<void(std::size_t)>& count) {
    const fs::path draft =
        file.path.parent_path() / fmt::format(".coverdisc-{}.tmp", platform::process_id());
    create(draft, file, count);
    std::error_code error;
    fs::rename(draft, file.path, error);
    if (error) {
        std::error_code nothing_more_to_do;
        fs::remove(draft, nothing_more_to_do);
        fail(file.path, error);
    }
}

} // namespace

void write_new_files(const std::vector<NewFile>& files, bool may_replace,
                     const std::function<void(std::size_t)>& count) {
    // The first is refused as it is made.
    for (std::size_t i = 1; i < files.size() && !may_replace; ++i) {
        if (is_there(files[i].path)) {
            fail(files[is_there(files[0].path) ? 0 : i].path,
                 make_error_code(std::errc::file_exists));
        }
    }
    for (const NewFile& file : files) {
        if (may_replace && is_there(file.path)) {
            replace(file, count);
        } else {
            create(file.path, file, count);
        }
    }
}

void make_folder(const fs::path& path, bool may_replace) {
    std::error_code error;
    const fs::file_status status = fs::symlink_status(path, error);
    if (fs::exists(status) && !fs::is_directory(status)) {
        if (!may_replace) {
            fail(path, make_error_code(std::errc::file_exists));
        }
        fs::remove(path, error);
    }
    fs::create_directory(path, error);
    if (error) {
        fail(path, error);
    }
}

void set_date(const fs::path& path, std::optional<Time> time) {
    namespace chrono = std::chrono;
    if (time) {
        const chrono::sys_time<chrono::milliseconds> moment{
            chrono::milliseconds{time->centiseconds * 10}};
        std::error_code left_as_now;
        fs::last_write_time(path, chrono::file_clock::from_sys(moment), left_as_now);
    }
}

} // namespace coverdisc::host
