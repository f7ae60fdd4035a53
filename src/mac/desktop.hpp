#pragma once

#include "core/program.hpp"
#include "mac/dialogue.hpp"
#include "mac/menu_bar.hpp"
#include "mac/window.hpp"
#include "ui/window_manager.hpp"

#include <functional>
#include <memory>
#include <utility>

namespace coverdisc::mac {

/// The content of a window that fills the screen.
inline constexpr Rect full_content{4, 41, 502, 298};

/// 32 ticks of a sixtieth of a second, as the Control Panel came set.
inline constexpr int frames_per_double_click = 32 * frames_per_second / 60;

/// All that a Mac program has round its windows' contents: the grey desktop, the windows' frames,
/// the menu bar with the apple menu, and the dialogues.
class Desktop {
public:
    using Drawing = std::function<void(Screen&)>;

    /// The first three must outlive it. The program wakes the clock.
    Desktop(const Fonts& fonts, ui::Clock& clock, Effects& effects, About about);

    /// Puts it in front, whether or not it is open already.
    void open_window(const std::shared_ptr<Window>& window) { manager_.open(window); }
    void bring_to_front(Window& window) { manager_.activate(window); }
    /// Null if there is none.
    Window* front_window() const;
    Window* window_at(Point at) const;
    /// Next Window, Zoom Window and Close Window.
    ui::MenuItems window_items();

    template <class Kind, class... Arguments>
    void open(Arguments&&... arguments) {
        manager_.let_go();
        menu_bar_.close();
        dialogues_.open<Kind>(std::forward<Arguments>(arguments)...);
    }
    /// Opens an Alert. All but a note beep.
    void alert(Alert::Kind kind, const std::string& message);
    /// A caution, with these buttons.
    void ask(const std::string& question, std::vector<ui::Button> answers);
    void ask_to_replace(const std::string& question, const ui::Action& replace);
    void beep();
    bool has_dialogue() const { return !dialogues_.empty(); }
    /// Whether a menu or a dialogue has all of the input.
    bool is_modal() const { return has_dialogue() || menu_bar_.is_open(); }

    /// Ends the flashing of a chosen menu item, as any input does.
    void stop_flashing() { flash_menu(0); }

    /// For what lies on the desktop itself, and for what floats over all of the windows.
    void draw_under_windows(Drawing draw) { draw_under_ = std::move(draw); }
    void draw_over_windows(Drawing draw) { draw_over_ = std::move(draw); }

    /// Takes the user's input. False if no dialogue, menu or window wanted it.
    bool handle(const Event& event);
    /// Ends each step. The apple menu goes before `menus`, with `help` under its About item;
    /// without any, F1 opens the About box.
    void refresh(std::vector<PullDown> menus, ui::MenuItems help = {});

    // For the Program's functions of the same names.

    Image picture() const;
    PointerShape pointer() const;
    TextWanted text_wanted() const;
    /// The `windows` of a script's `state`, which include any dialogues.
    JsonArray windows_state() const;

    Point pointer_position() const { return pointer_; }

private:
    void handle_in_dialogue(const Event& event);
    bool handle_in_menus(const Event& event);
    void flash_menu(int phases_left);
    void blink_caret(bool shows);
    bool has_caret() const;
    PullDown apple_menu(ui::MenuItems help);
    /// All but the menu bar.
    Screen draw_windows() const;

    const Fonts* fonts_;
    Effects* effects_;
    About about_;
    MenuBar menu_bar_;
    ui::WindowManager manager_;
    ui::DialogueStack<Dialogue> dialogues_;
    std::shared_ptr<Window> puzzle_;
    Drawing draw_under_;
    Drawing draw_over_;

    Point pointer_;
    ui::DoubleClickDetector dialogue_clicks_;
    bool is_second_click_ = false;
    ui::AutoRepeat dialogue_repeat_;
    ui::Timer caret_timer_;
    bool caret_shows_ = true;
    /// A chosen item is obeyed at once, so that no input is lost. While it flashes, the screen
    /// shows what it did before.
    std::optional<Screen> before_choice_;
    ui::Timer flash_timer_;
};

} // namespace coverdisc::mac
