#include "shell/launcher/home_screen.hpp"

#include "acorn/look.hpp"
#include "core/overloaded.hpp"
#include "formats/base/typed.hpp"

#include <cstdlib>

namespace coverdisc::shell::launcher {
namespace {

constexpr int frames_for_long_press = frames_per_second * 3 / 5;
constexpr int long_press_slack = 8;

void make_adjust_menu(Event& event) {
    std::visit(
        [](auto& e) {
            if constexpr (requires { e.button; }) {
                e.button = e.button == MouseButton::adjust ? MouseButton::menu : e.button;
            }
        },
        event);
}

} // namespace

HomeScreen::HomeScreen(Options options)
    : options_(std::move(options)), start_options_{.seed = options_.seed - 1,
                                                   .autosave = options_.autosave,
                                                   .files = options_.files,
                                                   .from = options_.from},
      settings_keeper_(settings_, requests_, [this](const auto& fault) { show_error(fault); }),
      preferences_keeper_(preferences_, requests_,
                          [this](const auto& fault) { show_error(fault); }),
      windows_(clock_,
               {.open = [this](const Item& item, bool replaces) { open_item(item, replaces); },
                .open_parent = [this](const IconWindow& window) { open_parent(window); },
                .drop = [this](Point at) { copy_to(at); }},
               [this](const Item& item) { open_item(item, false); }) {}

Effects HomeScreen::step(const Event& event) {
    std::visit(Overloaded{
                   [&](const event::Started&) {
                       load_fonts();
                       show_programs();
                       show_bar();
                   },
                   [&](const event::Closing&) { jobs_.clear(); },
                   [&](const event::Checkpoint&) {},
                   [&](const event::Woken&) { clock_.wake(); },
                   [&](const event::Dropped& drop) {
                       desktop_.close_all();
                       alert_.clear();
                       if (drop.place) {
                           open_dropped(drop.name,
                                        [place = drop.place](const Access&) { return *place; });
                       } else {
                           complain(drop.fault);
                       }
                   },
                   [&](const auto&) {
                       if (id_answered_by(event)) {
                           take_answer(event);
                       } else {
                           handle_input(event);
                       }
                   },
               },
               event);
    return settle();
}

Effects HomeScreen::take_over_from(const StartedProgram& closed) {
    if (const auto path = closed.saved_game ? closed.saved_game() : std::nullopt) {
        note_saved_game(*path);
    }
    settings_keeper_.read_again();
    preferences_keeper_.read_again();
    needs_search_ = true;
    return settle();
}

Effects HomeScreen::toggle_full_screen() {
    switch_full_screen();
    return settle();
}

void HomeScreen::switch_full_screen() {
    settings_.full_screen = options_.is_full_screen = !options_.is_full_screen;
    effects_.emplace_back(effect::ToggleFullScreen{});
}

/// Holding Select still stands for Menu, for those who have one button or one finger.
void HomeScreen::watch_for_long_press(const Event& event) {
    const auto* const down = std::get_if<event::ButtonDown>(&event);
    const auto* const move = std::get_if<event::PointerMoved>(&event);
    if (move != nullptr && std::abs(move->at.x - pressed_at_.x) <= long_press_slack &&
        std::abs(move->at.y - pressed_at_.y) <= long_press_slack) {
        return;
    }
    long_press_.stop();
    if (down == nullptr || down->button != MouseButton::select || desktop_.is_busy()) {
        return;
    }
    const ui::Window* const window = windows_.window_at(down->at);
    if (window == nullptr || window->part_at(down->at) == ui::WindowPart::content) {
        pressed_at_ = down->at;
        long_press_.start(frames_for_long_press, [this] {
            handle_input(event::ButtonDown{pressed_at_, MouseButton::menu});
            ignores_release_ = true;
        });
    }
}

/// Adjust does too, wherever RISC OS gives it nothing else to do.
bool HomeScreen::asks_for_menu(const Event& event) const {
    const auto* const down = std::get_if<event::ButtonDown>(&event);
    if (down == nullptr || down->button != MouseButton::adjust) {
        return false;
    }
    const ui::Window* const window = windows_.window_at(down->at);
    if (window == nullptr) {
        return true;
    }
    const auto* const icons = dynamic_cast<const IconWindow*>(window);
    return window->part_at(down->at) == ui::WindowPart::content &&
           (icons == nullptr || icons->item_at(down->at) == nullptr);
}

void HomeScreen::handle_input(Event event) {
    watch_for_long_press(event);
    if (std::holds_alternative<event::ButtonDown>(event)) {
        ignores_release_ = false;
    } else if (std::holds_alternative<event::ButtonUp>(event) &&
               std::exchange(ignores_release_, false)) {
        return;
    }
    if (desktop_.is_busy()) {
        if (const auto action = ui::match_shortcut(window_items(), event)) {
            (*action)();
        } else {
            desktop_.handle(event);
        }
        return;
    }
    if (settings_.is_right_button_menu || asks_for_menu(event)) {
        make_adjust_menu(event);
    }
    const auto* const down = std::get_if<event::ButtonDown>(&event);
    if (const auto* paste = std::get_if<event::Pasted>(&event)) {
        open_pasted(std::string{typed::unquoted(paste->text)});
    } else if (const auto corner = acorn::menu_request(event, {60, 40}, acorn::mode_15)) {
        windows_.handle(event);
        open_menu(*corner, down == nullptr || windows_.window_at(down->at) != nullptr);
        ignores_release_ = down != nullptr;
    } else if (is_working() && shortcut_in(event) == Key{KeyCode::escape}) {
        jobs_.clear();
    } else if (!shortcut_in(event) || !desktop_.press_shortcut(window_menu(), event)) {
        windows_.handle(event);
    }
}

void HomeScreen::take_answer(const Event& answer) {
    requests_.take_answer(answer);
    // The window was opened as the file said, and another copy's changes are for that copy.
    applied_.scale = settings_.scale;
}

void HomeScreen::say(const std::string& message, ui::Action on_ok) {
    alert_ = message;
    desktop_.open<acorn::MessageBox>("coverdisc", message, acorn::mode_15, std::move(on_ok));
    effects_.emplace_back(effect::Announce{message + '\n'});
}

void HomeScreen::show_error(const std::string& message) {
    alert_ = message;
    desktop_.open<acorn::ErrorBox>("coverdisc", message, acorn::mode_15);
    effects_.emplace_back(effect::Announce{message + '\n'});
    if (preferences_.sound) {
        effects_.emplace_back(acorn::beep());
    }
}

std::vector<Recent> HomeScreen::known_games() const {
    std::vector<Recent> games = settings_.played;
    games.insert(games.end(), bundled_.begin(), bundled_.end());
    return games;
}

void HomeScreen::search_for_games() {
    needs_search_ = false;
    is_searching_ = true;
    find_games_in_progress(known_games(), requests_, [this](GamesInProgress found) {
        is_searching_ = false;
        if (found.error && !std::exchange(has_told_of_unreadable_saves_, true)) {
            show_error(*found.error);
        }
        games_ = std::move(found.games);
        show_games();
    });
}

void HomeScreen::apply_settings() {
    const Settings was = std::exchange(applied_, settings_);
    if (settings_.scale != was.scale) {
        effects_.emplace_back(effect::Rescale{settings_.scale});
    }
    if (settings_.monitor != was.monitor) {
        effects_.emplace_back(effect::SetMonitor{settings_.monitor});
    }
    if (settings_.fonts != was.fonts) {
        load_fonts();
    }
    if (settings_.recent != was.recent) {
        show_recent();
    }
    needs_search_ = needs_search_ || settings_.played != was.played;
}

Effects HomeScreen::settle() {
    if (desktop_.is_busy() || started_) {
        windows_.let_go();
        long_press_.stop();
    }
    if (!desktop_.has_dialogue()) {
        alert_.clear();
    }
    if (settings_ != applied_) {
        apply_settings();
    }
    // What a link starts must have the user's fonts.
    if (!options_.link.empty() && !settings_keeper_.is_reading() && !is_working()) {
        open_link();
    }
    if (needs_search_ && !is_searching_ && !settings_keeper_.is_reading() && !started_) {
        search_for_games();
    }
    settings_keeper_.keep_in_step();
    preferences_keeper_.keep_in_step();

    windows_.refresh(requests_);
    is_picking_fonts_ = is_picking_fonts_ && (is_working() || !windows_.filers().empty());
    Hint notice;
    if (is_working()) {
        notice = {jobs_.rbegin()->second + "…", "Press Escape to give up."};
    } else if (is_picking_fonts_) {
        notice = {"Choose some fonts",
                  "Double-click a font file, a Mac System disc or a RISC OS ROM image."};
    }
    windows_.set_notice(notice);
    return std::exchange(effects_, {});
}

Image HomeScreen::picture() const {
    acorn::Screen screen{start_options_.fonts.acorn, acorn::mode_15};
    acorn::Painter painter{screen};
    windows_.draw(painter, !desktop_.has_dialogue());
    desktop_.draw(painter);
    return screen.picture();
}

PointerShape HomeScreen::pointer() const {
    return is_working() ? acorn::hourglass_pointer() : acorn::arrow_pointer(acorn::mode_15);
}

LinkFields HomeScreen::link() const {
    const auto document = windows_.active<DocumentWindow>();
    if (document && document->item()->locate) {
        return {{"open", document->item()->path}};
    }
    const std::vector<Workspace::Filer> filers = windows_.filers();
    if (filers.empty()) {
        return {};
    }
    return {{"open", filers.front()->directory->place.path()}};
}

std::string HomeScreen::state() const {
    JsonObject state = windows_.state(desktop_.window_states());
    state["alert"] = alert_.empty() ? Json() : Json(alert_);
    state.update(desktop_.state());
    return state.text();
}

} // namespace coverdisc::shell::launcher
