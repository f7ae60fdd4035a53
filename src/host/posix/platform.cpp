#include "host/posix/platform.hpp"

#include <editline/readline.h>
#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/file.h>
#include <sys/ioctl.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <clocale>
#include <csignal>
#include <cstdlib>
#include <cstring>
#include <ctime>
#include <mutex>
#include <system_error>
#include <thread>
#include <utility>

extern char** environ; // NOLINT(readability-redundant-declaration): only glibc declares it.

namespace coverdisc::host::platform {
namespace {

namespace fs = std::filesystem;

class Descriptor {
public:
    explicit Descriptor(int number) : number_(number) {}
    Descriptor(const fs::path& path, int flags)
        : number_(::open(path.c_str(), flags | O_CLOEXEC, 0666)) {}
    Descriptor(const Descriptor&) = delete;
    Descriptor& operator=(const Descriptor&) = delete;
    ~Descriptor() { close(); }

    void close() {
        if (is_open()) {
            ::close(std::exchange(number_, -1));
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

struct Pipe {
    Descriptor reader;
    Descriptor writer;
};

Pipe make_pipe() {
    std::array<int, 2> ends{};
    if (::pipe(ends.data()) != 0) {
        throw_errno();
    }
    for (const int end : ends) {
        ::fcntl(end, F_SETFD, FD_CLOEXEC);
    }
    return {Descriptor{ends[0]}, Descriptor{ends[1]}};
}

/// A shell in a process group. If `group` is 0 it leads a new one, which ends with it.
class Shell {
public:
    Shell(std::string command, pid_t group, const Descriptor& input, const Descriptor& output) {
        posix_spawn_file_actions_t streams;
        ::posix_spawn_file_actions_init(&streams);
        ::posix_spawn_file_actions_adddup2(&streams, input.number(), STDIN_FILENO);
        ::posix_spawn_file_actions_adddup2(&streams, output.number(), STDOUT_FILENO);
        posix_spawnattr_t attributes;
        ::posix_spawnattr_init(&attributes);
        ::posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);
        ::posix_spawnattr_setpgroup(&attributes, group);

        std::string name = "sh";
        std::string flag = "-c";
        const std::array<char*, 4> arguments{name.data(), flag.data(), command.data(), nullptr};
        const int error =
            ::posix_spawn(&id_, "/bin/sh", &streams, &attributes, arguments.data(), environ);
        ::posix_spawnattr_destroy(&attributes);
        ::posix_spawn_file_actions_destroy(&streams);
        if (error != 0) {
            throw std::system_error(error, std::generic_category());
        }
    }
    Shell(const Shell&) = delete;
    Shell& operator=(const Shell&) = delete;
    ~Shell() {
        ::kill(-id_, SIGKILL);
        ::kill(id_, SIGKILL);
        while (::waitpid(id_, nullptr, 0) < 0 && errno == EINTR) {
        }
    }

    pid_t id() const { return id_; }

private:
    pid_t id_ = 0;
};

/// One that was being ignored, as under nohup, still is.
void handle_signal(int number, void (*handler)(int)) {
    if (std::signal(number, handler) == SIG_IGN) {
        std::signal(number, SIG_IGN);
    }
}

volatile std::sig_atomic_t has_been_interrupted = 0;

/// A read or write that is waiting starts again on the new descriptor, and so finishes.
void end_input(int /*signal*/) {
    has_been_interrupted = 1;
    const int nowhere = ::open("/dev/null", O_RDWR | O_CLOEXEC);
    ::dup2(nowhere, STDIN_FILENO);
    ::dup2(nowhere, STDOUT_FILENO);
}

/// The XDG specification says that a relative path is to be ignored.
fs::path xdg_home(const char* variable, const fs::path& under_home) {
    if (fs::path chosen = from_environment(variable); chosen.is_absolute()) {
        return chosen;
    }
    if (home().empty()) {
        throw std::system_error(std::make_error_code(std::errc::no_such_file_or_directory),
                                std::string{"neither "} + variable + " nor HOME is set");
    }
    return home() / under_home;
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

Lock::Lock(const fs::path& path, std::chrono::milliseconds patience)
    : descriptor_(::open(path.c_str(), O_RDONLY | O_NONBLOCK | O_CLOEXEC)) {
    constexpr std::chrono::milliseconds pause{2};
    for (; descriptor_ >= 0; patience -= pause) {
        is_held_ = ::flock(descriptor_, LOCK_EX | LOCK_NB) == 0;
        is_held_elsewhere_ = !is_held_ && errno == EWOULDBLOCK;
        if (!is_held_elsewhere_ || patience < pause) {
            break;
        }
        std::this_thread::sleep_for(pause);
    }
}

Lock::~Lock() {
    if (descriptor_ >= 0) {
        ::close(descriptor_);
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

bool has_escape_codes() {
    const std::string kind{from_environment("TERM")};
    return !kind.empty() && kind != "dumb";
}

std::optional<std::string> edit_line(const char* prompt, const Completer& complete) {
    // libedit's callbacks take no context.
    static const Completer* completer = nullptr;
    static std::vector<std::string> words;
    static std::array<char, 5> separators{" .,;"};
    completer = &complete;
    rl_basic_word_break_characters = rl_completer_word_break_characters = separators.data();
    rl_attempted_completion_function = [](const char* word, int /*start*/, int /*end*/) {
        rl_attempted_completion_over = 1;
        words = (*completer)({rl_line_buffer, static_cast<std::size_t>(rl_point)});
        return rl_completion_matches(word, [](const char* /*word*/, int index) {
            return index < std::ssize(words) ? ::strdup(words[index].c_str()) : nullptr;
        });
    };
    // libedit needs the user's locale to edit anything beyond ASCII.
    std::setlocale(LC_CTYPE, "");
    const std::unique_ptr<char, void (*)(void*)> line{readline(prompt), std::free};
    if (!line) {
        return std::nullopt;
    }
    if (*line != '\0') {
        add_history(line.get());
    }
    return line.get();
}

void quietly(const std::function<void()>& work) {
    const Descriptor errors{::fcntl(STDERR_FILENO, F_DUPFD_CLOEXEC, 0)};
    const Descriptor nowhere{"/dev/null", O_WRONLY};
    const bool is_quiet = errors.is_open() && ::dup2(nowhere.number(), STDERR_FILENO) >= 0;
    work();
    if (is_quiet) {
        ::dup2(errors.number(), STDERR_FILENO);
    }
}

bool may_have_display() {
#ifdef __APPLE__
    return true;
#else
    return !from_environment("DISPLAY").empty() || !from_environment("WAYLAND_DISPLAY").empty() ||
           !from_environment("SDL_VIDEODRIVER").empty();
#endif
}

fs::path home() {
    return from_environment("HOME");
}

fs::path data_home() {
    return xdg_home("XDG_DATA_HOME", ".local/share");
}

fs::path config_home() {
    return xdg_home("XDG_CONFIG_HOME", ".config");
}

void make_private_folders(const fs::path& path) {
    fs::path so_far;
    for (const fs::path& name : path) {
        so_far /= name;
        ::mkdir(so_far.c_str(), S_IRWXU);
    }
}

std::optional<FileStatus> status_of(const fs::path& path) {
    struct stat status {};
    if (::stat(path.c_str(), &status) != 0) {
        return std::nullopt;
    }
    constexpr long nanoseconds_per_centisecond = 10'000'000;
    Time modified = Time::from_unix(status.st_mtim.tv_sec);
    modified.centiseconds += status.st_mtim.tv_nsec / nanoseconds_per_centisecond;
    return FileStatus{S_ISDIR(status.st_mode), static_cast<std::uint64_t>(status.st_size),
                      modified};
}

std::string local_date(Time time) {
    const auto seconds = static_cast<std::time_t>(time.centiseconds / 100);
    std::tm local{};
    if (::localtime_r(&seconds, &local) == nullptr) {
        return "";
    }
    std::array<char, 32> date{};
    return {date.data(), std::strftime(date.data(), date.size(), "%Y-%m-%d %H:%M", &local)};
}

void survive_closed_pipes() {
    // A handler, since a bot would inherit SIG_IGN.
    handle_signal(SIGPIPE, [](int) {});
}

void treat_hang_up_as_terminate() {
    handle_signal(SIGHUP, [](int) { std::raise(SIGTERM); });
}

void end_input_on_interruption() {
    handle_signal(SIGTERM, end_input);
    handle_signal(SIGINT, end_input);
}

bool was_interrupted() {
    return has_been_interrupted != 0;
}

/// The watchdog leads the command's process group, and ends it when the lifeline closes. The system
/// closes that even if this program is killed outright, which no signal handler could match.
struct Process::Parts {
    explicit Parts(const std::string& command)
        : watchdog("read -r line; kill -s KILL 0", 0, lifeline.reader, {"/dev/null", O_WRONLY}),
          shell(command, watchdog.id(), input.reader, output.writer) {}

    Pipe lifeline = make_pipe();
    /// Its reader stays open here too, so that writing can never raise SIGPIPE.
    Pipe input = make_pipe();
    Pipe output = make_pipe();
    Shell watchdog;
    Shell shell;
};

Process::Process(const std::string& command) {
    // Another thread's process must not inherit a pipe in the moment before it is marked.
    static std::mutex starting;
    const std::scoped_lock lock{starting};
    parts_ = std::make_unique<Parts>(command);
    parts_->output.writer.close();
    ::fcntl(parts_->input.writer.number(), F_SETFL, O_NONBLOCK);
    ::fcntl(parts_->output.reader.number(), F_SETFL, O_NONBLOCK);
}

Process::~Process() {
    // The end of its input is its cue to finish tidily. Its output closes when it has.
    constexpr std::chrono::milliseconds grace{250};
    parts_->input.writer.close();
    await(grace, false);
}

std::size_t Process::write(std::string_view bytes) {
    const int pipe = parts_->input.writer.number();
    return bytes.empty() ? 0 : std::max<ssize_t>(0, ::write(pipe, bytes.data(), bytes.size()));
}

bool Process::read(std::string& bytes, std::size_t limit) {
    std::array<char, 4096> buffer{};
    while (bytes.size() < limit) {
        const ssize_t count = ::read(parts_->output.reader.number(), buffer.data(),
                                     std::min(buffer.size(), limit - bytes.size()));
        if (count <= 0) {
            return count < 0 && (errno == EAGAIN || errno == EINTR);
        }
        bytes.append(buffer.data(), count);
    }
    return true;
}

void Process::await(std::chrono::milliseconds at_most, bool wants_to_write) {
    std::array<pollfd, 2> pipes{
        {{parts_->output.reader.number(), POLLIN, 0}, {parts_->input.writer.number(), POLLOUT, 0}}};
    ::poll(pipes.data(), wants_to_write ? 2 : 1, static_cast<int>(at_most.count()));
}

} // namespace coverdisc::host::platform
