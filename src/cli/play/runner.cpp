#include "cli/play/runner.hpp"

#include "cli/common.hpp"
#include "cli/force_option.hpp"
#include "cli/options.hpp"
#include "host/posix/bot_processes.hpp"
#include "host/posix/file_system.hpp"
#include "host/posix/platform.hpp"
#include "host/posix/recorder.hpp"
#include "host/posix/replacing.hpp"
#include "host/posix/safe_write.hpp"
#include "shell/open/paths.hpp"
#include "storage/settings_keeper.hpp"

#include <filesystem>
#include <fstream>
#include <iostream>
#include <iterator>
#include <utility>

namespace coverdisc::cli {
namespace {

using shell::launcher::Settings;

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
    return {
        seed_option(host.seed),
        number("--scale", host.window.scale, 1, Settings::largest_scale,
               "Enlarge the screen N times"),
        flag("--fullscreen", host.window.full_screen, "Fill the display"),
        flag("--headless", host.headless, "No window and no waiting: just the script"),
        text_option("--script", "FILE", host.script, "Take keys and clicks from a file"),
        text_option("--record", "FILE", host.record, "Write keys and clicks to a file"),
        force_option(host.force),
        {.name = "--font",
         .value = "FILE",
         .help = "Use the fonts of a RISC OS ROM or font file, or a Mac System disc or suitcase",
         .take = [&host](const std::string& file) { host.fonts.push_back(file); },
         .may_repeat = true}};
}

Runner::Runner(HostOptions options, Access access)
    : options_(std::move(options)), access_(std::move(access)),
      script_(read_script(options_.script)),
      seed_(options_.seed.value_or(script_.seed.value_or(fresh_seed()))),
      storage_(keeps_settings() ? host::DiscStorage::Settings::on_disc
                                : host::DiscStorage::Settings::in_memory) {
    if (!options_.record.empty()) {
        host::check_output(options_.record, options_.force);
    }
    with_settings([this](const Settings& settings) { settings_ = settings; });
}

void Runner::with_settings(const std::function<void(Settings&)>& use) const {
    Settings settings;
    Effects effects;
    Requests requests{effects};
    // The launcher is where the user hears of a fault in them.
    SettingsKeeper keeper{settings, requests, [](const std::string&) {}};
    host::Dispatcher dispatcher{storage_, [&](const Event& event) {
                                    requests.take_answer(event);
                                    keeper.keep_in_step();
                                    return std::exchange(effects, {});
                                }};
    dispatcher.deliver_with_answers(event::Started{});
    use(settings);
    dispatcher.deliver_with_answers(event::Closing{});
}

/// A script must play the same for everyone, whatever their settings.
bool Runner::keeps_settings() const {
    return !options_.headless && options_.script.empty() && options_.record.empty();
}

host::WindowOptions Runner::window() const {
    const host::WindowOptions& given = options_.window;
    return {.scale = given.scale ? given.scale : settings_.scale,
            .full_screen = given.full_screen || (settings_.full_screen && !given.scale),
            .may_overflow = given.scale.has_value(),
            .monitor = settings_.monitor};
}

shell::StartOptions Runner::start_options() const {
    shell::StartOptions start{
        .seed = seed_, .autosave = !options_.headless, .files = &host::file_system()};
    take_fonts(start.fonts, host::file_system(), settings_.fonts, [](const Finding& fault) {
        tell("a font in the settings is not used: " + describe(fault));
    });
    const Access access{.report = tell_finding};
    for (const std::string& path : options_.fonts) {
        take_fonts(start.fonts, locate(path, access), access);
    }
    return start;
}

void Runner::begin_with_drop(const std::string& path) {
    script_.commands.emplace(script_.commands.begin(),
                             host::Script::Input{host::Script::Drop{path}});
}

void Runner::note(const shell::Playable& playable, const SaveFolder& saves) const {
    if (keeps_settings() && host::platform::may_have_display()) {
        auto recent = shell::launcher::Recent::of(playable, saves);
        recent.path = shell::whole_path(host::file_system(), recent.path);
        with_settings([&](Settings& settings) { settings.note(recent); });
    }
}

void Runner::run(Program& program, host::Bot::Seconds bot_timeout) const {
    host::platform::survive_closed_pipes();
    host::BotProcesses bots{bot_timeout};
    host::Host machine{.storage = &storage_,
                       .files = &host::file_system(),
                       .access = access_,
                       .bots = &bots,
                       .network = &network_,
                       .write_file = [](const std::string& path, ByteView bytes) {
                           host::write_file(path, bytes);
                       }};
    // It is opened at the first event, so that a run that cannot start leaves no file.
    std::optional<host::Recorder> recorder;
    if (!options_.record.empty()) {
        machine.record = [&](const Event& event, std::int64_t frame) {
            if (!recorder) {
                recorder.emplace(options_.record,
                                 options_.seed ? std::nullopt : std::optional{seed_});
            }
            recorder->record(event, frame);
        };
    }
    host::Driver driver{program, std::move(machine), script_};
    if (options_.headless) {
        driver.run_headless();
    } else {
        host::run_in_window(driver, window());
    }
}

} // namespace coverdisc::cli
