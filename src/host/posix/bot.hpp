#pragma once

#include "host/posix/platform.hpp"
#include "risk/players/seat.hpp"

#include <chrono>
#include <optional>
#include <string>

namespace coverdisc::host {

/// An outside bot at work: a process that answers each line with a line. It ends with this object,
/// or with the program. Whatever it does wrong is thrown as an InputError that names it.
class Bot {
public:
    using Seconds = std::chrono::duration<double>;

    static constexpr Seconds usual_timeout{10};
    static constexpr std::size_t longest_answer = 65536;

    /// Starts the seat's command.
    Bot(const risk::Seat& seat, Seconds timeout);

    /// Starts the clock, and returns at once. `request` has no line end.
    void ask(std::string request);
    /// The answer, if it has come. Never waits.
    std::optional<std::string> poll();
    std::string wait();

private:
    using Clock = std::chrono::steady_clock;

    Seconds time_left() const { return timeout_ - (Clock::now() - asked_at_); }
    [[noreturn]] void fail(const std::string& fault) const;

    std::string name_;
    Seconds timeout_;
    std::optional<platform::Process> process_;
    Clock::time_point asked_at_;
    std::string unsent_;
    std::string received_;
};

} // namespace coverdisc::host
