#pragma once

#include "core/program.hpp"
#include "driver/clerk.hpp"
#include "driver/recorder.hpp"
#include "driver/script.hpp"
#include "host/posix/bot_processes.hpp"

#include <cstdint>
#include <functional>
#include <optional>
#include <string>

namespace coverdisc::host {

/// What every host has in common: it feeds a program events and a script, counts the frames, and
/// carries out the effects. Time passes only when the host says so.
class Driver {
public:
    /// The program, and the recorder if there is one, must outlive the driver.
    explicit Driver(Program& program, Script script = {}, Recorder* recorder = nullptr);

    const Program& program() const { return *program_; }

    /// Is given the effects that only a window can carry out.
    void set_window_effects(std::function<void(const Effect&)> carry_out);

    void keep_settings() { clerk_.keep_settings(); }
    void set_bot_timeout(Bot::Seconds timeout) { bots_.set_timeout(timeout); }

    /// Starts the program, and runs the script as far as its first wait.
    void start();
    /// If a bot fails, this and advance() close the program and throw InputError.
    void send(const Event& event);
    /// Lets time pass, waking the program and going on with the script when each is due.
    void advance(std::int64_t frames);
    /// Sends the last event. Throws std::runtime_error if what it saves cannot be saved.
    void close();

    /// Nothing if no one is waiting for time to pass.
    std::optional<std::int64_t> frames_until_due() const;
    bool has_quit() const { return clerk_.was_asked_to_quit(); }

    /// Runs from start to close with no window, and no waiting except for bots.
    void run_headless();

private:
    void deliver(const Event& event);
    void hear_from_bots();
    void carry_out(const Effect& effect);
    void continue_script();

    Program* program_;
    Script script_;
    Recorder* recorder_;
    std::function<void(const Effect&)> window_effects_;

    std::size_t next_command_ = 0;
    std::int64_t frame_ = 0;
    std::optional<std::int64_t> wake_at_;
    std::optional<std::int64_t> resume_script_at_;
    bool is_headless_ = false;
    Clerk clerk_;
    BotProcesses bots_;
};

} // namespace coverdisc::host
