#include "shell/launcher/program.hpp"

#include "core/overloaded.hpp"
#include "shell/launcher/home_screen.hpp"

#include <utility>

namespace coverdisc::shell::launcher {
namespace {

/// Gives the screen and the events to the home screen, or else to the guest that it has started.
/// The home screen takes them back for as long as it has an alert to show.
class Launcher final : public Program {
public:
    explicit Launcher(Options options) : home_(std::move(options)) {}

    Effects step(const Event& event) override {
        if (is_for_guest(event)) {
            step_guest(event);
        } else {
            add(home_.step(event));
            // What cannot be opened is no reason to leave.
            if (guest_ && std::holds_alternative<event::Dropped>(event) && !home_.shows_alert()) {
                dismiss_guest();
            }
        }
        if (auto guest = home_.take_guest()) {
            if (guest_) {
                dismiss_guest();
            }
            guest_.emplace(std::move(*guest));
            step_guest(event::Started{});
        }
        return std::exchange(effects_, {});
    }

    Size screen_size() const override { return in_front().screen_size(); }
    Image picture() const override { return in_front().picture(); }
    PointerShape pointer() const override { return in_front().pointer(); }
    std::string title() const override { return in_front().title(); }
    std::string state() const override { return in_front().state(); }

private:
    const Program& in_front() const {
        const Program& home = home_;
        return guest_ && !home_.shows_alert() ? *guest_->program : home;
    }

    void add(const Effects& more) { effects_.insert(effects_.end(), more.begin(), more.end()); }

    /// Answers come in the order of the requests, so those that are owed to the home screen, or to
    /// a guest that has gone, come before any to this one.
    bool is_for_guest(const Event& event) {
        return guest_ &&
               std::visit(Overloaded{
                              [&](const event::Woken&) { return std::exchange(is_asleep_, false); },
                              [&](const event::Stored&) { return saves_owed_ > 0; },
                              [&](const event::Fetched&) { return !home_.awaits_saves(); },
                              [&](const event::Recalled& answer) {
                                  return answer.program == guest_->shelf.program;
                              },
                              [&](const event::Dropped& drop) {
                                  return guest_->is_mapmaker && drop.path.ends_with(".json");
                              },
                              [](const event::Closing&) { return true; },
                              [](const event::Exported&) { return true; },
                              [](const event::Loaded&) { return true; },
                              [&](const auto&) { return !home_.shows_alert(); },
                          },
                          event);
    }

    void step_guest(const Event& event) {
        if (guest_quits_on(event)) {
            dismiss_guest();
        }
    }

    bool guest_quits_on(const Event& event) {
        saves_owed_ -= std::holds_alternative<event::Stored>(event) ? 1 : 0;
        bool has_quit = false;
        for (Effect& effect : guest_->program->step(event)) {
            is_asleep_ = is_asleep_ || std::holds_alternative<effect::WakeAfter>(effect);
            saves_owed_ += std::holds_alternative<effect::Store>(effect) ? 1 : 0;
            if (std::holds_alternative<effect::Quit>(effect)) {
                has_quit = true;
            } else if (std::holds_alternative<effect::ToggleFullScreen>(effect)) {
                add(home_.toggle_full_screen());
            } else {
                effects_.push_back(std::move(effect));
            }
        }
        return has_quit;
    }

    void dismiss_guest() {
        guest_quits_on(event::Closing{});
        guest_.reset();
        is_asleep_ = false;
        saves_owed_ = 0;
        add(home_.refresh());
    }

    HomeScreen home_;
    std::optional<Guest> guest_;
    /// Whether the guest has asked to be woken.
    bool is_asleep_ = false;
    int saves_owed_ = 0;
    Effects effects_;
};

} // namespace

std::unique_ptr<Program> make_program(Options options) {
    return std::make_unique<Launcher>(std::move(options));
}

} // namespace coverdisc::shell::launcher
