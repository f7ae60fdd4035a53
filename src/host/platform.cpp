#include "host/platform.hpp"

#include <fcntl.h>
#include <sys/ioctl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstdlib>
#include <ctime>
#include <system_error>

namespace coverdisc::host::platform {
namespace {

namespace fs = std::filesystem;

class Descriptor {
public:
    Descriptor(const fs::path& path, int flags)
        : number_(::open(path.c_str(), flags | O_CLOEXEC, 0666)) {}
    Descriptor(const Descriptor&) = delete;
    Descriptor& operator=(const Descriptor&) = delete;
    ~Descriptor() {
        if (is_open()) {
            ::close(number_);
        }
    }

    bool is_open() const { return number_ >= 0; }
    int number() const { return number_; }

private:
    int number_;
};

[[noreturn]] void throw_errno() {
    throw std::system_error(errno, std::generic_category());
}

fs::path from_environment(const char* name) {
    const char* const value = std::getenv(name);
    return value != nullptr ? value : "";
}

} // namespace

void write_through(const fs::path& path, ByteView bytes) {
    const Descriptor file{path, O_WRONLY | O_CREAT | O_TRUNC};
    if (!file.is_open()) {
        throw_errno();
    }
    while (!bytes.empty()) {
        const ssize_t written = ::write(file.number(), bytes.data(), bytes.size());
        if (written < 0 && errno != EINTR) {
            throw_errno();
        }
        bytes = bytes.subspan(written < 0 ? 0 : written);
    }
    // Pipes and terminals have nothing to flush, and say so with EINVAL.
    if (::fsync(file.number()) != 0 && errno != EINVAL) {
        throw_errno();
    }
}

void flush_folder(const fs::path& folder) {
    if (const Descriptor file{folder, O_RDONLY}; file.is_open()) {
        ::fsync(file.number());
    }
}

int process_id() {
    return ::getpid();
}

bool is_terminal(std::FILE* stream) {
    return ::isatty(::fileno(stream)) != 0;
}

std::optional<int> terminal_width() {
    winsize size{};
    const bool is_known = ::ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0;
    return is_known ? std::optional<int>{size.ws_col} : std::nullopt;
}

bool may_have_display() {
#ifdef __APPLE__
    return true;
#else
    return !from_environment("DISPLAY").empty() || !from_environment("WAYLAND_DISPLAY").empty() ||
           !from_environment("SDL_VIDEODRIVER").empty();
#endif
}

fs::path data_home() {
    if (fs::path chosen = from_environment("XDG_DATA_HOME"); !chosen.empty()) {
        return chosen;
    }
    const fs::path home = from_environment("HOME");
    if (home.empty()) {
        throw std::system_error(std::make_error_code(std::errc::no_such_file_or_directory),
                                "neither XDG_DATA_HOME nor HOME is set");
    }
    return home / ".local" / "share";
}

std::string modification_date(const fs::path& path) {
    struct stat status {};
    std::tm local{};
    if (::stat(path.c_str(), &status) != 0 || ::localtime_r(&status.st_mtime, &local) == nullptr) {
        return "";
    }
    std::array<char, 32> date{};
    return {date.data(), std::strftime(date.data(), date.size(), "%Y-%m-%d %H:%M", &local)};
}

} // namespace coverdisc::host::platform
