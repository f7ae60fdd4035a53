#include "shell/launcher/program.hpp"

#include "core/overloaded.hpp"
#include "shell/launcher/home_screen.hpp"
#include "shell/start/game.hpp"

#include <deque>
#include <utility>

namespace coverdisc::shell::launcher {
namespace {

/// A saved game has the same ending, and is the launcher's to open.
bool is_dungeon(const event::Dropped& drop) {
    try {
        const bool is_small =
            drop.place && drop.place->file && drop.place->file->data.size <= limits::mebibyte;
        return drop.name.ends_with(".json") && !(is_small && kind_of_save(drop.place->read()));
    } catch (const InputError&) {
        return true;
    }
}

/// Gives the screen and the events to the home screen, or else to the program that it has started.
/// The home screen takes them back for as long as it has an alert to show.
class Launcher final : public Program {
public:
    explicit Launcher(Options options) : home_(std::move(options)) {}

    Effects step(const Event& event) override {
        if (must_wait(event)) {
            typed_ahead_.push_back(event);
        } else {
            dispatch(event);
        }
        while (!typed_ahead_.empty() && !home_.is_working()) {
            // They were not meant for an alert.
            if (!home_.shows_alert()) {
                dispatch(typed_ahead_.front());
            }
            typed_ahead_.pop_front();
        }
        return std::exchange(effects_, {});
    }

    Size screen_size() const override { return in_front().screen_size(); }
    Image picture() const override { return in_front().picture(); }
    PointerShape pointer() const override { return in_front().pointer(); }
    std::string title() const override { return in_front().title(); }
    std::string state() const override { return in_front().state(); }
    TextWanted text_wanted() const override { return in_front().text_wanted(); }
    LinkFields link() const override {
        if (!child_) {
            return home_.link();
        }
        LinkFields fields = child_->started.program->link();
        if (!child_->started.path.empty()) {
            fields.insert(fields.begin(), {"open", child_->started.path});
        }
        return fields;
    }

private:
    /// Each of its requests keeps it alive, so that it can finish saving after it has been closed.
    struct Child {
        StartedProgram started;
        int unanswered = 0;
        bool wants_waking = false;
        bool has_quit = false;
        bool is_closed = false;
    };

    /// Keys that are pressed during the hourglass are for whatever is being opened.
    bool must_wait(const Event& event) {
        if (!home_.is_working() || child_ || home_.shows_alert()) {
            return false;
        }
        const auto key = shortcut_in(event);
        if (key == Key{KeyCode::escape} || key == Key::with_ctrl('q')) {
            typed_ahead_.clear();
            return false;
        }
        return key || std::holds_alternative<event::LineEntered>(event);
    }

    void dispatch(const Event& event) {
        if (id_answered_by(event)) {
            requests_.take_answer(event);
        } else if (is_for_child(event)) {
            step_child(child_, event);
        } else {
            pass_on(home_.step(event));
        }
        pass_on(home_.catch_up());
        if (home_.take_wish_to_be_seen() || (child_ && child_->has_quit)) {
            close_child();
        }
        if (auto started = home_.take_started()) {
            close_child();
            child_ = std::make_shared<Child>(Child{std::move(*started)});
            step_child(child_, event::Started{});
        }
    }

    const Program& in_front() const {
        const Program& home = home_;
        return child_ && !home_.shows_alert() ? *child_->started.program : home;
    }

    void pass_on(Effects from_home) {
        for (Effect& effect : from_home) {
            requests_.forward(std::move(effect),
                              [this](const Event& answer) { pass_on(home_.step(answer)); });
        }
    }

    bool is_for_child(const Event& event) {
        return child_ && std::visit(Overloaded{
                                        [&](const event::Woken&) {
                                            return std::exchange(child_->wants_waking, false);
                                        },
                                        [&](const event::Dropped& drop) {
                                            return child_->started.takes_json && is_dungeon(drop);
                                        },
                                        [](const event::Closing&) { return true; },
                                        [](const event::Checkpoint&) { return true; },
                                        [&](const auto&) { return !home_.shows_alert(); },
                                    },
                                    event);
    }

    void step_child(const std::shared_ptr<Child>& child, const Event& event) {
        for (Effect& effect : child->started.program->step(event)) {
            if (is_background_request(effect)) {
                requests_.forward(std::move(effect), [this, child](const Event& answer) {
                    if (!child->is_closed) {
                        step_child(child, answer);
                    }
                });
            } else if (is_request(effect)) {
                ++child->unanswered;
                requests_.forward(std::move(effect), [this, child](const Event& answer) {
                    answer_child(child, answer);
                });
            } else if (!child->is_closed) {
                carry_out(std::move(effect), *child);
            }
        }
        if (child->is_closed && child->unanswered == 0) {
            pass_on(home_.take_over_from(child->started));
        }
    }

    void carry_out(Effect effect, Child& child) {
        if (std::holds_alternative<effect::Quit>(effect)) {
            child.has_quit = true;
        } else if (std::holds_alternative<effect::ToggleFullScreen>(effect)) {
            pass_on(home_.toggle_full_screen());
        } else {
            child.wants_waking |= std::holds_alternative<effect::WakeAfter>(effect);
            effects_.push_back(std::move(effect));
        }
    }

    void answer_child(const std::shared_ptr<Child>& child, const Event& answer) {
        --child->unanswered;
        const auto* written = std::get_if<event::WriteDone>(&answer);
        if (child->is_closed && written != nullptr && written->error && !written->is_conflict) {
            home_.show_error("It is not saved. " + *written->error);
        }
        step_child(child, answer);
    }

    void close_child() {
        if (const std::shared_ptr<Child> child = std::exchange(child_, nullptr)) {
            child->is_closed = true;
            step_child(child, event::Closing{});
        }
    }

    Effects effects_;
    Requests requests_{effects_};
    HomeScreen home_;
    std::shared_ptr<Child> child_;
    std::deque<Event> typed_ahead_;
};

} // namespace

std::unique_ptr<Program> make_program(Options options) {
    return std::make_unique<Launcher>(std::move(options));
}

} // namespace coverdisc::shell::launcher
