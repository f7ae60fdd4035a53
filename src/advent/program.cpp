#include "advent/program.hpp"

#include "advent/screens/ending_box.hpp"
#include "advent/screens/map_window.hpp"
#include "advent/screens/menus.hpp"
#include "advent/screens/text_window.hpp"
#include "core/overloaded.hpp"
#include "formats/modern/json_output.hpp"
#include "mac/desktop.hpp"
#include "mac/standard_file.hpp"

#include <algorithm>
#include <utility>

namespace coverdisc::advent {
namespace {

/// Where the text goes to make room for the map, unless either has been moved.
constexpr Rect text_under_map{4, 173, 502, 166};

mac::About about_advent() {
    return {"AdVent", "lantern",
            "After AdVent 0.5, written in Turbo Pascal on a Mac SE by an author whose name has "
            "been lost.",
            "This is new work, and part of coverdisc. Type commands, or use the buttons and menus. "
            "Drag over text to select it. The arrow keys recall what you typed, and F10 pulls "
            "down the menus."};
}

bool is_typing(const Event& event) {
    const auto key = shortcut_in(event);
    return std::holds_alternative<event::Pasted>(event) ||
           (key &&
            (key->character() || key->code == KeyCode::enter || key->code == KeyCode::backspace));
}

/// Joins a Session to its windows. Whatever the mouse does becomes a line of text, so that the
/// window shows the same game as a terminal would.
class AdventProgram final : public Player {
public:
    AdventProgram(const Adventure& adventure, SessionOptions options, mac::Fonts fonts)
        : fonts_(std::move(fonts)), session_(adventure, std::move(options)) {
        const Enter entering = [this](const std::string& line) { enter(line); };
        const ui::Action toggling = [this] { toggle_map(); };
        map_ = std::make_shared<MapWindow>(session_.quest(), clock_, entering, toggling);
        text_ = std::make_shared<TextWindow>(
            session_, *map_,
            TextWindow::Actions{entering, [this](const std::string& line) { obey(line); },
                                ui::only_if(!session_.is_trial(), [this] { choose_a_save(); }),
                                toggling});
        session_.on_map(toggling);
        desktop_.open_window(text_);
        desktop_.draw_over_windows([this](mac::Screen& screen) {
            if (!text_->console().is_paused()) {
                ending_box_.draw(screen, game());
            }
        });
    }

    Effects step(const Event& event) override {
        std::visit(Overloaded{
                       [&](const event::Woken&) { clock_.wake(); },
                       [&](const event::Started&) { tell_session(event); },
                       [&](const event::Closing&) { tell_session(event); },
                       [&](const event::Checkpoint&) { tell_session(event); },
                       [&](const event::LineEntered& line) { enter(line.text); },
                       [&](const auto&) {
                           if (id_answered_by(event)) {
                               tell_session(event);
                           } else {
                               handle_input(event);
                           }
                       },
                   },
                   event);
        if (!std::holds_alternative<event::Woken>(event)) {
            const MenuActions actions = menu_actions();
            desktop_.refresh(menus(session_.quest(), map_->is_open(), actions),
                             {{"Help", command_action(session_.quest(), actions.enter, "help"),
                               Key{KeyCode::f1}}});
        }
        return std::exchange(effects_, {});
    }

    const Quest& quest() const override { return session_.quest(); }
    Image picture() const override { return desktop_.picture(); }
    Size screen_size() const override { return mac::screen_size; }
    PointerShape pointer() const override { return desktop_.pointer(); }
    std::string title() const override { return "AdVent: " + game().adventure().name; }

    std::string state() const override {
        const Coordinates at = game().adventure().room(game().room()).at;
        return JsonObject{{"at", JsonArray{at.x, at.y, at.z}},
                          {"hit_points", game().hit_points()},
                          {"score", game().score()},
                          {"alive", game().is_alive()},
                          {"won", game().has_won()},
                          {"text", text_->console().visible_lines()},
                          {"windows", desktop_.windows_state()}}
            .text();
    }

    TextWanted text_wanted() const override {
        return desktop_.has_dialogue() ? desktop_.text_wanted() : TextWanted::command;
    }

    LinkFields link() const override { return {{"seed", std::to_string(session_.seed())}}; }

private:
    const Game& game() const { return session_.quest().game(); }

    void handle_input(const Event& event) {
        const bool is_deliberate = std::holds_alternative<event::KeyPressed>(event) ||
                                   std::holds_alternative<event::ButtonDown>(event);
        if (is_deliberate && !text_->console().is_paused()) {
            ending_box_.dismiss();
        }
        // Typing is never lost, whichever window is in front.
        if (!desktop_.handle(event) && is_typing(event)) {
            desktop_.bring_to_front(*text_);
            desktop_.handle(event);
        }
    }

    void enter(const std::string& line) {
        text_->console().echo(line);
        obey(line);
    }

    void obey(const std::string& line) {
        effects_.emplace_back(effect::Announce{"> " + line + '\n'});
        tell_session(event::LineEntered{line});
    }

    void add(Effects more) { std::ranges::move(more, std::back_inserter(effects_)); }

    void tell_session(const Event& event) {
        add(session_.step(event));
        if (std::string reply = session_.take_text(); !reply.empty()) {
            text_->console().print(reply + '\n');
            effects_.emplace_back(effect::Announce{std::move(reply)});
            map_->follow_player();
            ending_box_.follow(game());
        }
    }

    void toggle_map() {
        if (map_->is_open()) {
            map_->close();
            if (text_->area() == text_under_map) {
                text_->set_area(mac::full_content);
            }
            return;
        }
        desktop_.open_window(map_);
        if (text_->area() == mac::full_content && map_->area() == MapWindow::first_content) {
            text_->set_area(text_under_map);
            desktop_.bring_to_front(*text_);
        }
    }

    /// The list is filled in when storage answers, and then `then` is given any error.
    mac::FileList list_saves(std::function<void(const Saves&)> then) {
        const auto files = std::make_shared<std::vector<StoredFile>>();
        add(session_.list_saves([files, then = std::move(then)](const Saves& saves) {
            *files = saves.files;
            then(saves);
        }));
        return {"AdVent", game().adventure().name, files};
    }

    void choose_a_save() {
        const mac::FileList list = list_saves([this](const Saves& saves) {
            if (saves.error) {
                desktop_.alert(mac::Alert::Kind::stop, *saves.error);
            }
        });
        desktop_.open<mac::OpenDialogue>(
            list, [this](const StoredFile& file) { enter("restore " + file.name); });
    }

    void name_a_save() {
        desktop_.open<mac::SaveDialogue>(
            list_saves([](const Saves&) {}), "Save this game as:", "Saved game",
            [this](const std::string& name) { enter("save " + name); });
    }

    MenuActions menu_actions() {
        return {
            .enter = [this](const std::string& line) { enter(line); },
            .ask_host = [this](const Effect& effect) { effects_.push_back(effect); },
            .open = [this] { choose_a_save(); },
            .save_as = [this] { name_a_save(); },
            .copy =
                [this] { effects_.emplace_back(effect::Copy{text_->console().text_to_copy()}); },
            .select_all = [this] { text_->console().select_all(); },
            .toggle_map = [this] { toggle_map(); },
            .window_items = desktop_.window_items(),
            .is_trial = session_.is_trial()};
    }

    Effects effects_;
    ui::Clock clock_{effects_};
    mac::Fonts fonts_;
    mac::Desktop desktop_{fonts_, clock_, effects_, about_advent()};
    Session session_;
    std::shared_ptr<MapWindow> map_;
    std::shared_ptr<TextWindow> text_;
    EndingBox ending_box_;
};

} // namespace

std::unique_ptr<Player> make_program(const Adventure& adventure, SessionOptions options,
                                     mac::Fonts fonts) {
    return std::make_unique<AdventProgram>(adventure, std::move(options), std::move(fonts));
}

} // namespace coverdisc::advent
