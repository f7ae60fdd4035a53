// Writing files so that a crash, a kill or a full disc leaves the old contents whole. Both
// functions write a temporary file and then rename it, and both throw WriteError.
#pragma once

#include "formats/bytes.hpp"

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

/// Writes to the first of `candidate(1)`, `candidate(2)`... that does not exist, and returns its
/// number. Two processes never get the same one.
int write_new_file(const std::function<std::filesystem::path(int)>& candidate, ByteView bytes);

} // namespace coverdisc::host
