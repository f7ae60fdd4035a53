#pragma once

#include "cli/command.hpp"
#include "core/program.hpp"
#include "driver/script.hpp"
#include "host/sdl/window.hpp"
#include "shell/launcher/settings.hpp"
#include "shell/open/fonts.hpp"
#include "shell/open/playables.hpp"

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

/// Puts a program on as the options ask: in a window or headless, scripted or recorded.
class Runner {
public:
    /// Reads the script at once, so that a fault in it is found before anything is played.
    explicit Runner(HostOptions options);

    /// From the options, or else the script, or else by chance.
    std::uint64_t seed() const { return seed_; }

    /// These are as the settings say, except where the options overrule them.
    host::WindowOptions window() const;
    shell::MachineFonts fonts() const;

    /// As if the user had done it first.
    void begin_with(const Event& event);
    /// Adds a game to the launcher's recent things, if this run keeps settings.
    void note(const shell::Playable& playable, const Shelf& saves) const;

    void run(Program& program, host::Bot::Seconds bot_timeout = host::Bot::usual_timeout) const;

private:
    bool keeps_settings() const;
    HostOptions options_;
    host::Script script_;
    std::uint64_t seed_;
    /// The usual ones, if this run keeps none.
    shell::launcher::Settings settings_;
};

} // namespace coverdisc::cli
