// Writing files so that a crash, a kill or a full disc leaves the old contents whole. Each
// function writes a temporary file and then renames it, and each throws WriteError.
#pragma once

#include "formats/files.hpp"

#include <filesystem>
#include <functional>
#include <stdexcept>

namespace coverdisc::host {

class WriteError : public std::runtime_error {
public:
    WriteError(const std::filesystem::path& path, const std::string& cause)
        : std::runtime_error(path.string() + " cannot be written: " + cause) {}
};

void write_file(const std::filesystem::path& path, ByteView bytes);

/// Files that belong together: none is replaced until all are on the disc. Makes the folder.
void write_files(const std::filesystem::path& folder, const Files& files);

/// Writes to the first of `candidate(1)`, `candidate(2)`... that does not exist, and returns its
/// number. Two processes never get the same one.
int write_new_file(const std::function<std::filesystem::path(int)>& candidate, ByteView bytes);

} // namespace coverdisc::host
