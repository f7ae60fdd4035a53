#include "cli/stage.hpp"

#include "cli/common.hpp"
#include "cli/options.hpp"
#include "formats/volumes/place.hpp"

#include <iostream>
#include <iterator>
#include <utility>

namespace coverdisc::cli {
namespace {

host::Script read_script(const std::string& path) {
    if (path == "-" || path == "/dev/stdin") {
        std::string text;
        for (char c = 0; text.size() <= limits::small_file_size && std::cin.get(c);) {
            text += c;
        }
        return host::parse_script(text, "standard input");
    }
    return path.empty()
               ? host::Script{}
               : host::parse_script(to_string(locate(path).read(limits::small_file_size)), path);
}

} // namespace

Options host_options(HostOptions& host) {
    return {seed_option(host.seed),
            number("--scale", host.window.scale, 1, 16, "Enlarge the screen N times"),
            flag("--fullscreen", host.window.full_screen, "Fill the display"),
            flag("--headless", host.headless, "No window and no waiting: just the script"),
            text_option("--script", "FILE", host.script, "Take keys and clicks from a file"),
            text_option("--record", "FILE", host.record, "Write keys and clicks to a file"),
            {.name = "--font",
             .value = "FILE",
             .help = "Use an Acorn font file, or the fonts of a Mac System disc or suitcase",
             .take = [&host](const std::string& file) { host.fonts.push_back(file); },
             .may_repeat = true}};
}

Stage::Stage(HostOptions options)
    : options_(std::move(options)), script_(read_script(options_.script)),
      seed_(options_.seed.value_or(script_.seed.value_or(fresh_seed()))) {}

void Stage::run(Program& program, host::Bot::Seconds bot_timeout) const {
    std::optional<host::Recorder> recorder;
    if (!options_.record.empty()) {
        recorder.emplace(options_.record, options_.seed ? std::nullopt : std::optional{seed_});
    }
    host::Driver driver{program, script_, recorder ? &*recorder : nullptr};
    driver.set_bot_timeout(bot_timeout);
    // A script must play the same for everyone, whatever their settings.
    if (!options_.headless && options_.script.empty() && options_.record.empty()) {
        driver.keep_settings();
    }
    if (options_.headless) {
        driver.run_headless();
    } else {
        host::run_in_window(driver, options_.window);
    }
}

} // namespace coverdisc::cli
