// All that the standard library and SDL leave to the operating system. POSIX only, so far.
#pragma once

#include "formats/bytes.hpp"

#include <cstdio>
#include <filesystem>
#include <optional>
#include <string>

namespace coverdisc::host::platform {

/// Returns once the bytes are on the disc. Throws std::system_error.
void write_through(const std::filesystem::path& path, ByteView bytes);

/// Makes a rename in `folder` survive a power cut, where the file system can.
void flush_folder(const std::filesystem::path& folder);

int process_id();

bool is_terminal(std::FILE* stream);
/// Of standard output, if that is a terminal that knows.
std::optional<int> terminal_width();

/// False only if it is certain that no window can be opened.
bool may_have_display();

/// Where programs keep the user's data: XDG_DATA_HOME, or its default. Throws std::system_error.
std::filesystem::path data_home();

/// In local time, to the minute.
std::string modification_date(const std::filesystem::path& path);

} // namespace coverdisc::host::platform
