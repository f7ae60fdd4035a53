// All that the standard library and SDL leave to the operating system. POSIX only, so far.
#pragma once

#include "formats/base/bytes.hpp"
#include "formats/base/time.hpp"

#include <chrono>
#include <cstdio>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace coverdisc::host::platform {

/// Returns once the bytes are on the disc. Throws std::system_error.
void write_through(const std::filesystem::path& path, ByteView bytes);

/// Makes a rename in `folder` survive a power cut, where the file system can.
void flush_folder(const std::filesystem::path& folder);

/// An advisory lock on a file or a folder, which the system gives up however the program ends.
class Lock {
public:
    Lock(const std::filesystem::path& path, std::chrono::milliseconds patience);
    Lock(const Lock&) = delete;
    Lock& operator=(const Lock&) = delete;
    ~Lock();

    bool is_held() const { return is_held_; }
    /// Neither is true if the path cannot be opened, or its file system has no locks.
    bool is_held_elsewhere() const { return is_held_elsewhere_; }

private:
    int descriptor_;
    bool is_held_ = false;
    bool is_held_elsewhere_ = false;
};

int process_id();

bool is_terminal(std::FILE* stream);
/// Of standard output, if that is a terminal that knows.
std::optional<int> terminal_width();

/// Whether TERM names a terminal that takes escape codes.
bool has_escape_codes();

/// Is given a line as far as the cursor, and gives the words that its last could become.
using Completer = std::function<std::vector<std::string>(std::string_view)>;

/// A line from the keyboard, with editing, history and Tab. Nothing at the end of input.
std::optional<std::string> edit_line(const char* prompt, const Completer& complete);

/// Throws away whatever `work` writes to standard error.
void quietly(const std::function<void()>& work);

/// False only if it is certain that no window can be opened.
bool may_have_display();

/// Empty if the user has none.
std::filesystem::path home();

/// Where programs keep the user's data: XDG_DATA_HOME if that is absolute, or else its
/// default. Throws std::system_error.
std::filesystem::path data_home();
/// The same for settings, and XDG_CONFIG_HOME.
std::filesystem::path config_home();

/// Makes whichever are missing, for the user's eyes alone. A failure is left for the write to find.
void make_private_folders(const std::filesystem::path& path);

struct FileStatus {
    bool is_folder = false;
    std::uint64_t size = 0;
    Time modified;
};
std::optional<FileStatus> status_of(const std::filesystem::path& path);

/// In local time, to the minute.
std::string local_date(Time time);

/// From now on, writing to a pipe or a socket that has closed fails, and does not end the program.
void survive_closed_pipes();
/// From now on, the closing of the terminal is taken for SIGTERM, unless it is being ignored.
void treat_hang_up_as_terminate();
/// From now on, SIGTERM and SIGINT end standard input and output, and not the program.
void end_input_on_interruption();
bool was_interrupted();

/// A line of shell, running with pipes to its standard input and output. It and all that it starts
/// are ended when this is destroyed, or when the program ends, however that happens.
class Process {
public:
    /// Throws std::system_error.
    explicit Process(const std::string& command);
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;
    ~Process();

    /// Returns how much there was room for. Never waits.
    std::size_t write(std::string_view bytes);
    /// Adds what has come, until `bytes` is `limit` long. False if no more ever will. Never waits.
    bool read(std::string& bytes, std::size_t limit);
    /// Until there is something to read, or room to write if that is wanted.
    void await(std::chrono::milliseconds at_most, bool wants_to_write);

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

} // namespace coverdisc::host::platform
