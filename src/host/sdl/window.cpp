// The window's loop: sleep until there is input or a frame is due, step, and draw.

#include "host/sdl/window.hpp"

#include "core/overloaded.hpp"
#include "formats/base/text.hpp"
#include "formats/modern/png.hpp"
#include "host/posix/user_files.hpp"
#include "host/sdl/display.hpp"
#include "host/sdl/input.hpp"
#include "host/sdl/speaker.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <chrono>

namespace coverdisc::host {
namespace {

class FrameClock {
public:
    /// The whole frames since the last call.
    std::int64_t take_frames() {
        const std::int64_t frames = (Clock::now() - last_frame_) / frame;
        last_frame_ += frames * frame;
        return frames;
    }

    int milliseconds_until(std::int64_t frames) const {
        using std::chrono::milliseconds;
        const auto wait =
            std::chrono::ceil<milliseconds>(last_frame_ + frames * frame - Clock::now());
        return static_cast<int>(std::clamp(wait, milliseconds{0}, milliseconds{60'000}).count());
    }

private:
    using Clock = std::chrono::steady_clock;
    static constexpr std::chrono::milliseconds frame{1000 / frames_per_second};

    Clock::time_point last_frame_ = Clock::now();
};

/// The news goes in the title, so that taking a picture does not change the next one.
void take_screenshot(const Program& program, SdlDisplay& display) {
    const std::string news =
        export_file({"Screenshot", ".png", write_png(program.picture())}).message;
    fmt::print(stderr, "{}\n", text::printable(news));
    display.set_title(fmt::format("{} ({})", program.title(), news));
}

} // namespace

void run_in_window(Driver& driver, const WindowOptions& options) {
    const Program& program = driver.program();
    SdlDisplay display{program.title(), program.screen_size(), options};
    SdlInput input{display};
    SdlSpeaker speaker;
    driver.set_window_effects([&](const Effect& effect) {
        std::visit(Overloaded{
                       [&](const effect::ToggleFullScreen&) { display.toggle_full_screen(); },
                       [&](const effect::Rescale& to) { display.rescale(to.scale); },
                       [&](const effect::TakeScreenshot&) { take_screenshot(program, display); },
                       [](const effect::Copy& copy) { SDL_SetClipboardText(copy.text.c_str()); },
                       [&](const effect::Paste&) { input.paste(); },
                       [&](const effect::Sound& sound) { speaker.play(sound); },
                       [](const auto&) {},
                   },
                   effect);
    });

    FrameClock clock;
    std::string title = program.title();
    driver.start();
    while (!driver.has_quit() && !input.wants_to_close()) {
        if (std::exchange(title, program.title()) != program.title()) {
            display.set_title(title);
        }
        display.show(program.picture(), program.pointer());
        const auto due = driver.frames_until_due();
        const auto until_idle = speaker.close_if_idle();
        const auto events = input.wait(due ? clock.milliseconds_until(*due) : until_idle);
        // After a stall, such as a laptop's sleep, go on from where things were.
        const std::int64_t passed = clock.take_frames();
        driver.advance(due ? std::min(passed, *due + frames_per_second / 5) : passed);
        for (const Event& event : events) {
            driver.send(event);
        }
    }
    driver.close();
}

} // namespace coverdisc::host
