// Saving files so that a crash, a kill or a full disc leaves the old contents whole. These follow
// links, keep permissions and refuse a write-protected file, but do not ask for --force: for that,
// see replacing.hpp. Each locks its folder, first clears up after any process that was killed
// there, and throws WriteError.
#pragma once

#include "formats/base/files.hpp"

#include <filesystem>
#include <functional>
#include <stdexcept>

namespace coverdisc::host {

class WriteError : public std::runtime_error {
public:
    WriteError(const std::filesystem::path& path, const std::string& cause)
        : std::runtime_error(path.string() + " cannot be written: " + cause) {}
};

/// Asked once no other coverdisc can write in the folder. If it says no, nothing is written.
using Precondition = std::function<bool()>;

/// False if the precondition said no.
bool write_file(const std::filesystem::path& path, ByteView bytes,
                const Precondition& precondition = {});

/// Files that belong together: none is replaced until all are on the disc. Makes the folder.
bool write_files(const std::filesystem::path& folder, const Files& files,
                 const Precondition& precondition = {});

/// Writes to the first of `candidate(1)`, `candidate(2)`... that does not exist, and returns its
/// number. Two processes never get the same one.
int write_new_file(const std::function<std::filesystem::path(int)>& candidate, ByteView bytes);

/// For before a folder is read: finishes a write_files() that was killed among its renames, and
/// removes temporary files. Does nothing if `folder` is not one.
void clear_up_after_kill(const std::filesystem::path& folder);

} // namespace coverdisc::host
