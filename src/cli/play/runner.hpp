#pragma once

#include "cli/command.hpp"
#include "core/program.hpp"
#include "driver/script.hpp"
#include "host/http/client.hpp"
#include "host/posix/bot.hpp"
#include "host/posix/disc_storage.hpp"
#include "host/sdl/window.hpp"
#include "shell/launcher/settings.hpp"
#include "shell/start/start_options.hpp"

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace coverdisc::cli {

/// How any program with a screen is run.
struct HostOptions {
    host::WindowOptions window;
    bool headless = false;
    bool force = false;
    std::string script;
    std::string record;
    std::vector<std::string> fonts;
    std::optional<std::uint64_t> seed;
};

Options host_options(HostOptions& host);

/// Runs a program as the options ask: in a window or headless, scripted or recorded.
class Runner {
public:
    /// Reads the script and checks the recording's path at once, so that a fault in either is
    /// found before anything is played. `access` is for whatever is dropped.
    explicit Runner(HostOptions options, Access access = {});

    /// From the options, or else the script, or else by chance.
    std::uint64_t seed() const { return seed_; }
    Storage& storage() const { return storage_; }
    host::Network& network() const { return network_; }

    /// These are as the settings say, except where the options overrule them.
    host::WindowOptions window() const;
    shell::StartOptions start_options() const;

    /// As if the user had dropped it on the window first of all.
    void begin_with_drop(const std::string& path);
    /// Adds a game to the launcher's recent things, if this run keeps settings.
    void note(const shell::Playable& playable, const SaveFolder& saves) const;

    void run(Program& program, host::Bot::Seconds bot_timeout = host::Bot::usual_timeout) const;

private:
    bool keeps_settings() const;
    /// Gives `use` the launcher's settings, and keeps whatever it changes.
    void with_settings(const std::function<void(shell::launcher::Settings&)>& use) const;

    HostOptions options_;
    Access access_;
    host::Script script_;
    std::uint64_t seed_;
    mutable host::DiscStorage storage_;
    mutable host::http::Client network_;
    /// The usual ones, if this run keeps none.
    shell::launcher::Settings settings_;
};

} // namespace coverdisc::cli
