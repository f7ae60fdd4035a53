#include "mac/desktop.hpp"

#include "mac/art.hpp"
#include "mac/beep.hpp"
#include "mac/controls.hpp"
#include "mac/frames.hpp"
#include "mac/puzzle.hpp"

namespace coverdisc::mac {
namespace {

/// As the Control Panel came set.
constexpr int frames_per_blink = 32 * frames_per_second / 60;
constexpr int flashes = 3;
constexpr int frames_per_flash_phase = 2;

constexpr ui::WindowHabits mac_habits{
    .desktop = {full_content.x - 1, full_content.y - title_bar_height, full_content.width + 3,
                full_content.height + title_bar_height + 2},
    .drags_outline = true,
    .active_is_front = true,
    .frames_per_double_click = frames_per_double_click};

/// Only the Mac's windows are ever given to the manager.
Window* as_mac(ui::Window* window) {
    return static_cast<Window*>(window);
}

} // namespace

Desktop::Desktop(const Fonts& fonts, ui::Clock& clock, Effects& effects, About about)
    : fonts_(&fonts), effects_(&effects), about_(std::move(about)), menu_bar_(fonts),
      manager_(clock, mac_habits), dialogue_clicks_(clock, frames_per_double_click),
      dialogue_repeat_(clock), caret_timer_(clock), flash_timer_(clock) {}

Window* Desktop::front_window() const {
    return as_mac(manager_.active());
}

Window* Desktop::window_at(Point at) const {
    return as_mac(manager_.window_at(at));
}

ui::MenuItems Desktop::window_items() {
    ui::MenuItems items = manager_.menu_items();
    for (ui::MenuItem& item : items) {
        item.label = item.label.substr(0, item.label.find(' ')) + " Window";
    }
    return items;
}

void Desktop::alert(Alert::Kind kind, const std::string& message) {
    open<Alert>(kind, message);
    if (kind != Alert::Kind::note) {
        beep();
    }
}

void Desktop::ask(const std::string& question, std::vector<ui::Button> answers) {
    open<Alert>(Alert::Kind::caution, question, std::move(answers));
}

void Desktop::ask_to_replace(const std::string& question, const ui::Action& replace) {
    ask(question,
        {{{}, "Replace", replace, Key::typing('r')}, {{}, "Cancel", {}, Key{KeyCode::enter}}});
}

void Desktop::beep() {
    effects_->emplace_back(beep_sound());
}

// Input.

bool Desktop::handle(const Event& event) {
    const auto key = shortcut_in(event);
    const auto* press = std::get_if<event::ButtonDown>(&event);
    if (const auto* move = std::get_if<event::PointerMoved>(&event)) {
        pointer_ = move->at;
    } else if (press != nullptr) {
        pointer_ = press->at;
    }
    if (key || press != nullptr || std::holds_alternative<event::WheelTurned>(event)) {
        stop_flashing();
        caret_timer_.stop();
    }

    // Full screen and screenshots belong to the host's window, which no dialogue or menu blocks.
    if (key == Key{KeyCode::f11} || key == Key{KeyCode::f12}) {
        const ui::Response action = menu_bar_.match_shortcut(event);
        if (action) {
            (*action)();
        }
        return action.has_value();
    }
    if (has_dialogue()) {
        handle_in_dialogue(event);
        return true;
    }
    return handle_in_menus(event) || manager_.handle(event);
}

bool Desktop::handle_in_menus(const Event& event) {
    const ui::Response action = menu_bar_.handle(event);
    if (!action) {
        return false;
    }
    manager_.let_go();
    if (menu_bar_.has_chosen() && !before_choice_) {
        before_choice_ = draw_windows();
        flash_menu(2 * flashes);
    }
    (*action)();
    return true;
}

void Desktop::flash_menu(int phases_left) {
    if (phases_left == 0) {
        flash_timer_.stop();
        before_choice_.reset();
        menu_bar_.forget_choice();
        return;
    }
    menu_bar_.light_choice(phases_left % 2 == 1);
    flash_timer_.start(frames_per_flash_phase,
                       [this, phases_left] { flash_menu(phases_left - 1); });
}

void Desktop::handle_in_dialogue(const Event& event) {
    Dialogue& top = *dialogues_.layers().back().dialogue;
    const auto* release = std::get_if<event::ButtonUp>(&event);
    const auto* typed = std::get_if<event::KeyPressed>(&event);
    if (const auto* press = std::get_if<event::ButtonDown>(&event)) {
        is_second_click_ = dialogue_clicks_.is_second(*press);
        if (!top.whole().contains(press->at)) {
            beep();
        }
    } else if (release != nullptr && std::exchange(is_second_click_, false)) {
        top.double_click(release->at);
    } else if (typed != nullptr && typed->key.character()) {
        top.type(*typed->key.character());
    }
    if (top.is_closed()) {
        dialogues_.refresh();
        return;
    }
    // Command-full stop was the Mac's way to cancel.
    const bool cancels = shortcut_in(event) == Key::with_ctrl('.');
    dialogues_.handle(cancels ? event::KeyPressed{{KeyCode::escape}} : event);
}

// After each step.

void Desktop::refresh(std::vector<PullDown> menus, ui::MenuItems help) {
    menus.insert(menus.begin(), apple_menu(std::move(help)));
    menu_bar_.show(std::move(menus));
    manager_.refresh();
    dialogues_.refresh();
    dialogue_repeat_.follow(dialogues_.is_repeating(), [this] { dialogues_.repeat(); });
    if (!has_caret()) {
        caret_timer_.stop();
    } else if (!caret_timer_.is_running()) {
        blink_caret(true);
    }
}

PullDown Desktop::apple_menu(ui::MenuItems help) {
    const auto key = help.empty() ? std::optional{Key{KeyCode::f1}} : std::nullopt;
    ui::MenuItems items = std::move(help);
    items.insert(items.begin(),
                 {"About " + about_.name + "…", [this] { open<AboutBox>(about_); }, key});
    items.back().ends_group = true;
    items.push_back({"Puzzle", [this] {
                         if (!puzzle_) {
                             puzzle_ = std::make_shared<Puzzle>([this] { beep(); });
                         }
                         open_window(puzzle_);
                     }});
    return {std::string{emblem}, std::move(items)};
}

bool Desktop::has_caret() const {
    return has_dialogue() ? dialogues_.wants_text()
                          : front_window() != nullptr && front_window()->has_caret();
}

void Desktop::blink_caret(bool shows) {
    caret_shows_ = shows;
    caret_timer_.start(frames_per_blink, [this, shows] { blink_caret(!shows); });
}

// What it shows.

Screen Desktop::draw_windows() const {
    Screen screen{*fonts_};
    screen.fill(screen_bounds, patterns::grey);
    if (draw_under_) {
        draw_under_(screen);
    }
    const auto& windows = manager_.windows();
    for (std::size_t depth = windows.size(); depth-- > 0;) {
        const Window& window = *as_mac(windows[depth].get());
        const bool is_active = window.is_active() && !has_dialogue();
        draw_window(screen, window, {is_active, is_active && caret_shows_}, manager_);
    }
    if (const auto outline = manager_.outline()) {
        draw_outline(screen, static_cast<const Window&>(*outline->window), outline->area,
                     outline->held);
    }
    if (draw_over_) {
        draw_over_(screen);
    }
    for (const auto& layer : dialogues_.layers()) {
        layer.dialogue->draw_frame(screen);
        screen.set_pattern_origin(layer.dialogue->work_area().top_left());
        layer.dialogue->paint(screen);
        draw_form(screen, layer.form, caret_shows_ && &layer == &dialogues_.layers().back());
        layer.dialogue->paint_over(screen);
        screen.set_pattern_origin({});
    }
    return screen;
}

Image Desktop::picture() const {
    Screen screen = before_choice_ ? *before_choice_ : draw_windows();
    menu_bar_.draw(screen);
    draw_round_corners(screen);
    return screen.picture();
}

PointerShape Desktop::pointer() const {
    const Window* const under = window_at(pointer_);
    const bool is_on_text =
        !is_modal() && under != nullptr && under->is_active() && under->has_text_at(pointer_);
    return pointer_shape(is_on_text ? Cursor::i_beam : Cursor::arrow);
}

TextWanted Desktop::text_wanted() const {
    return dialogues_.wants_text() ? TextWanted::field : TextWanted::none;
}

JsonArray Desktop::windows_state() const {
    JsonArray all = manager_.state(has_dialogue());
    for (const auto& layer : dialogues_.layers()) {
        const Dialogue& box = *layer.dialogue;
        JsonObject entry =
            ui::window_state(box.title(), &layer == &dialogues_.layers().back(), box.whole());
        entry.update(box.state());
        all.insert(all.begin(), entry);
    }
    return all;
}

} // namespace coverdisc::mac
