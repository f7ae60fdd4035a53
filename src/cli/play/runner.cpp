#include "cli/play/runner.hpp"

#include "cli/common.hpp"
#include "cli/force_option.hpp"
#include "cli/options.hpp"
#include "formats/volumes/place.hpp"
#include "host/posix/platform.hpp"
#include "host/posix/user_files.hpp"
#include "shell/open/paths.hpp"

#include <filesystem>
#include <fstream>
#include <iostream>
#include <iterator>
#include <utility>

namespace coverdisc::cli {
namespace {

using shell::launcher::Settings;

/// Nothing if they cannot be read. The launcher is where the user hears why.
std::optional<Settings> read_settings(const event::Recalled& recalled) {
    try {
        return recalled.read_error ? std::nullopt : std::optional{Settings::read(recalled.file)};
    } catch (const InputError&) {
        return std::nullopt;
    }
}

host::Script read_script(std::istream& stream, const std::string& name) {
    std::string text;
    for (char c = 0; text.size() <= limits::small_file_size && stream.get(c);) {
        text += c;
    }
    return host::parse_script(text, name);
}

host::Script read_script(const std::string& path) {
    if (path == "-") {
        return read_script(std::cin, "standard input");
    }
    if (std::error_code not_there; std::filesystem::is_other(path, not_there)) {
        std::ifstream pipe{path, std::ios::binary};
        return pipe ? read_script(pipe, path) : throw InputError(path, "", "it cannot be read");
    }
    return path.empty()
               ? host::Script{}
               : host::parse_script(to_string(locate(path).read(limits::small_file_size)), path);
}

} // namespace

Options host_options(HostOptions& host) {
    return {seed_option(host.seed),
            number("--scale", host.window.scale, 1, Settings::largest_scale,
                   "Enlarge the screen N times"),
            flag("--fullscreen", host.window.full_screen, "Fill the display"),
            flag("--headless", host.headless, "No window and no waiting: just the script"),
            text_option("--script", "FILE", host.script, "Take keys and clicks from a file"),
            text_option("--record", "FILE", host.record, "Write keys and clicks to a file"),
            force_option(host.force),
            {.name = "--font",
             .value = "FILE",
             .help = "Use an Acorn font file, or the fonts of a Mac System disc or suitcase",
             .take = [&host](const std::string& file) { host.fonts.push_back(file); },
             .may_repeat = true}};
}

Runner::Runner(HostOptions options)
    : options_(std::move(options)), script_(read_script(options_.script)),
      seed_(options_.seed.value_or(script_.seed.value_or(fresh_seed()))) {
    if (keeps_settings()) {
        settings_ = read_settings(host::recall({Settings::program})).value_or(Settings{});
    }
}

/// A script must play the same for everyone, whatever their settings.
bool Runner::keeps_settings() const {
    return !options_.headless && options_.script.empty() && options_.record.empty();
}

host::WindowOptions Runner::window() const {
    const host::WindowOptions& given = options_.window;
    return {.scale = given.scale ? given.scale : settings_.scale,
            .full_screen = given.full_screen || (settings_.full_screen && !given.scale),
            .may_overflow = given.scale.has_value()};
}

shell::MachineFonts Runner::fonts() const {
    const Access access{.report = tell_finding};
    shell::MachineFonts fonts;
    for (const std::string& path : settings_.fonts) {
        try {
            take_fonts(fonts, locate(path), {});
        } catch (const InputError& error) {
            tell(std::string{"a font in the settings is not used: "} + error.what());
        }
    }
    for (const std::string& path : options_.fonts) {
        take_fonts(fonts, locate(path, access), access);
    }
    return fonts;
}

void Runner::begin_with(const Event& event) {
    script_.commands.emplace(script_.commands.begin(), event);
}

void Runner::note(const shell::Playable& playable, const Shelf& saves) const {
    if (!keeps_settings() || !host::platform::may_have_display()) {
        return;
    }
    const event::Recalled recalled = host::recall({Settings::program});
    if (const auto settings = read_settings(recalled)) {
        auto recent = shell::launcher::Recent::of(playable, saves);
        recent.path = shell::whole_path(recent.path.empty() ? "." : recent.path);
        Settings noted = *settings;
        noted.note(std::move(recent));
        if (noted != *settings) {
            host::remember({Settings::program, noted.write(recalled.file), recalled.file.contents});
        }
    }
}

void Runner::run(Program& program, host::Bot::Seconds bot_timeout) const {
    std::optional<host::Recorder> recorder;
    if (!options_.record.empty()) {
        recorder.emplace(options_.record, options_.seed ? std::nullopt : std::optional{seed_});
    }
    host::Driver driver{program, script_, recorder ? &*recorder : nullptr};
    driver.set_bot_timeout(bot_timeout);
    if (keeps_settings()) {
        driver.keep_settings();
    }
    if (options_.headless) {
        driver.run_headless();
    } else {
        host::run_in_window(driver, window());
    }
}

} // namespace coverdisc::cli
