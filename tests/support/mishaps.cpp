#include "support/mishaps.hpp"

#include <fmt/format.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/ptrace.h>
#endif

#include <csignal>
#include <cstdlib>
#include <set>
#include <stdexcept>

namespace coverdisc::test {
namespace {

void require(bool has_worked, const std::string& what) {
    if (!has_worked) {
        throw std::runtime_error("cannot " + what);
    }
}

/// A write stops after a few bytes, as it does when the disc fills.
class FullDisc {
public:
    FullDisc() : old_handler_(std::signal(SIGXFSZ, SIG_IGN)) {
        getrlimit(RLIMIT_FSIZE, &old_limit_);
        const rlimit limit{16, old_limit_.rlim_max};
        require(setrlimit(RLIMIT_FSIZE, &limit) == 0, "limit the size of files");
    }
    FullDisc(const FullDisc&) = delete;
    FullDisc& operator=(const FullDisc&) = delete;
    ~FullDisc() {
        setrlimit(RLIMIT_FSIZE, &old_limit_);
        std::signal(SIGXFSZ, old_handler_);
    }

private:
    void (*old_handler_)(int);
    rlimit old_limit_{};
};

/// Permissions do not hold root back, so it is somebody else meanwhile.
class ReadOnly {
public:
    explicit ReadOnly(fs::path folder) : folder_(std::move(folder)) {
        constexpr uid_t nobody = 65534;
        set_permissions(fs::perms{0555});
        require(!is_root_ || seteuid(nobody) == 0, "stop being root");
    }
    ReadOnly(const ReadOnly&) = delete;
    ReadOnly& operator=(const ReadOnly&) = delete;
    ~ReadOnly() {
        if (is_root_ && seteuid(0) != 0) {
            std::abort();
        }
        set_permissions(fs::perms{0755});
    }

private:
    void set_permissions(fs::perms permissions) const {
        fs::permissions(folder_, permissions);
        for (const fs::directory_entry& item : fs::recursive_directory_iterator{folder_}) {
            fs::permissions(item.path(), permissions);
        }
    }

    fs::path folder_;
    bool is_root_ = geteuid() == 0;
};

pid_t start_child(const std::function<void()>& work) {
    const pid_t child = fork();
    require(child >= 0, "start a process");
    if (child == 0) {
        try {
            work();
        } catch (const std::exception&) {
            _exit(1);
        }
        _exit(0);
    }
    return child;
}

int status_of(pid_t child) {
    int status = 0;
    require(waitpid(child, &status, 0) == child, "wait for a process");
    return status;
}

} // namespace

FreshHome::FreshHome()
    : old_data_(std::getenv("XDG_DATA_HOME")), old_config_(std::getenv("XDG_CONFIG_HOME")) {
    setenv("XDG_DATA_HOME", path().c_str(), 1);
    setenv("XDG_CONFIG_HOME", path().c_str(), 1);
}

FreshHome::~FreshHome() {
    setenv("XDG_DATA_HOME", old_data_.c_str(), 1);
    setenv("XDG_CONFIG_HOME", old_config_.c_str(), 1);
}

void under(Hardship hardship, const fs::path& folder, const std::function<void()>& work) {
    if (hardship == Hardship::full_disc) {
        const FullDisc full;
        work();
    } else {
        const ReadOnly read_only{folder};
        work();
    }
}

void make_unreadable(const fs::path& folder) {
    fs::remove_all(folder);
    fs::create_symlink(folder, folder);
}

#ifdef __linux__
Fate kill_at(int system_call, const std::function<void()>& work) {
    const pid_t child = start_child([&] {
        require(ptrace(PTRACE_TRACEME, 0, nullptr, nullptr) == 0, "be traced");
        raise(SIGSTOP);
        work();
    });
    if (!WIFSTOPPED(status_of(child))) {
        return Fate::untraceable;
    }
    // It stops on the way into each call, and again on the way out.
    for (int stops = 0; stops <= 2 * system_call; ++stops) {
        ptrace(PTRACE_SYSCALL, child, nullptr, nullptr);
        if (const int status = status_of(child); !WIFSTOPPED(status)) {
            require(status == 0, "do the work");
            return Fate::finished;
        }
    }
    kill(child, SIGKILL);
    status_of(child);
    return Fate::killed;
}
#else
Fate kill_at(int /*system_call*/, const std::function<void()>& /*work*/) {
    return Fate::untraceable;
}
#endif

bool in_processes(int copies, const std::function<void(int)>& work) {
    std::vector<pid_t> children(copies);
    for (int copy = 0; copy < copies; ++copy) {
        children[copy] = start_child([&] { work(copy); });
    }
    int failures = 0;
    for (const pid_t child : children) {
        failures += status_of(child) != 0 ? 1 : 0;
    }
    return failures == 0;
}

std::string names_in(const fs::path& folder) {
    std::set<std::string> names;
    for (const fs::directory_entry& item : fs::directory_iterator{folder}) {
        names.insert(item.path().filename().string());
    }
    return fmt::format("{}", fmt::join(names, ", "));
}

} // namespace coverdisc::test
