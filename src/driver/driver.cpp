#include "driver/driver.hpp"

#include "core/overloaded.hpp"
#include "formats/base/findings.hpp"
#include "formats/modern/png.hpp"
#include "host/posix/safe_write.hpp"

#include <algorithm>
#include <utility>

namespace coverdisc::host {

Driver::Driver(Program& program, Script script, Recorder* recorder)
    : program_(&program), script_(std::move(script)), recorder_(recorder) {}

void Driver::set_window_effects(std::function<void(const Effect&)> carry_out) {
    window_effects_ = std::move(carry_out);
}

void Driver::start() {
    send(event::Started{});
    continue_script();
}

void Driver::send(const Event& event) {
    deliver(event);
    hear_from_bots();
}

/// In a window a bot is looked in on at every frame. Without one, its thinking takes no frames.
void Driver::hear_from_bots() {
    try {
        while (const auto answer = bots_.take_answer(is_headless_)) {
            deliver(*answer);
        }
    } catch (const InputError&) {
        deliver(event::Closing{});
        throw;
    }
}

void Driver::deliver(const Event& event) {
    if (recorder_ != nullptr) {
        recorder_->record(event, frame_);
    }
    clerk_.deliver(
        event, [this](const Event& e) { return program_->step(e); },
        [this](const Effect& effect) { carry_out(effect); });
}

void Driver::carry_out(const Effect& effect) {
    if (const auto* wake = std::get_if<effect::WakeAfter>(&effect)) {
        wake_at_ = frame_ + std::max(1, wake->frames);
    } else if (const auto* question = std::get_if<effect::AskBot>(&effect)) {
        bots_.ask(*question);
    } else if (window_effects_) {
        window_effects_(effect);
    }
}

void Driver::advance(std::int64_t frames) {
    const std::int64_t end = frame_ + frames;
    for (auto due = frames_until_due(); due && frame_ + *due <= end && !has_quit();
         due = frames_until_due()) {
        frame_ += *due;
        hear_from_bots();
        if (wake_at_ == frame_) {
            wake_at_.reset();
            send(event::Woken{});
        }
        if (resume_script_at_ == frame_) {
            resume_script_at_.reset();
            continue_script();
        }
    }
    frame_ = end;
}

std::optional<std::int64_t> Driver::frames_until_due() const {
    const auto due = wake_at_ && resume_script_at_ ? std::min(wake_at_, resume_script_at_)
                     : wake_at_                    ? wake_at_
                                                   : resume_script_at_;
    if (bots_.is_busy() && due != frame_) {
        return 1;
    }
    return due ? std::optional{*due - frame_} : std::nullopt;
}

void Driver::continue_script() {
    while (next_command_ < script_.commands.size() && !resume_script_at_ && !has_quit()) {
        std::visit(Overloaded{
                       [&](const Event& event) { send(event); },
                       [&](const Script::Wait& wait) { resume_script_at_ = frame_ + wait.frames; },
                       [&](const Script::Shot& shot) {
                           write_file(shot.path, write_png(program_->picture()));
                       },
                       [&](const Script::State& state) {
                           write_file(state.path, to_bytes(program_->state() + '\n'));
                       },
                   },
                   script_.commands[next_command_++]);
    }
}

void Driver::close() {
    deliver(event::Closing{});
    clerk_.require_saved();
}

void Driver::run_headless() {
    is_headless_ = true;
    start();
    while (resume_script_at_ && !has_quit()) {
        advance(*resume_script_at_ - frame_);
    }
    close();
}

} // namespace coverdisc::host
