#include "host/driver.hpp"

#include "core/overloaded.hpp"
#include "formats/modern/png.hpp"
#include "host/safe_write.hpp"
#include "host/user_files.hpp"

#include <algorithm>
#include <stdexcept>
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
    if (recorder_ != nullptr) {
        recorder_->record(event, frame_);
    }
    std::vector<Event> queue{event};
    for (std::size_t next = 0; next < queue.size(); ++next) {
        for (const Effect& effect : program_->step(queue[next])) {
            carry_out(effect, queue);
        }
    }
}

void Driver::carry_out(const Effect& effect, std::vector<Event>& answers) {
    std::visit(
        Overloaded{
            [&](const effect::WakeAfter& e) { wake_at_ = frame_ + std::max(1, e.frames); },
            [&](const effect::Store& e) {
                event::Stored answer = store(e);
                save_error_ = answer.error;
                answers.emplace_back(std::move(answer));
            },
            [&](const effect::Fetch& e) { answers.emplace_back(event::Fetched{fetch(e.shelf)}); },
            [&](const effect::Quit&) { has_quit_ = true; },
            [&](const auto&) {
                if (window_effects_) {
                    window_effects_(effect);
                }
            },
        },
        effect);
}

void Driver::advance(std::int64_t frames) {
    const std::int64_t end = frame_ + frames;
    for (auto due = frames_until_due(); due && frame_ + *due <= end && !has_quit_;
         due = frames_until_due()) {
        frame_ += *due;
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
    return due ? std::optional{*due - frame_} : std::nullopt;
}

void Driver::continue_script() {
    while (next_command_ < script_.commands.size() && !resume_script_at_ && !has_quit_) {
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
    send(event::Closing{});
    // There is no screen left to say it on.
    if (save_error_) {
        throw std::runtime_error("the game is not saved: " + *save_error_);
    }
}

void Driver::run_headless() {
    start();
    while (resume_script_at_ && !has_quit_) {
        advance(*resume_script_at_ - frame_);
    }
    close();
}

} // namespace coverdisc::host
