#include "mac/desktop.hpp"

#include "mac/controls.hpp"
#include "mac/windows.hpp"

namespace coverdisc::mac {

bool Desktop::handle(const Event& event) {
    // Full screen and screenshots belong to the host's window, which no dialogue or menu blocks.
    const auto key = shortcut_in(event);
    const bool is_for_host = key == Key{KeyCode::f11} || key == Key{KeyCode::f12};
    if (has_dialogue() && !is_for_host) {
        // Command-full stop was the Mac's way to cancel.
        const bool cancels = key == Key::with_ctrl('.');
        dialogues_.handle(cancels ? event::KeyPressed{{KeyCode::escape}} : event);
        return true;
    }
    const ui::Response action =
        is_for_host ? menu_bar_.match_shortcut(event) : menu_bar_.handle(event);
    if (action) {
        (*action)();
    }
    return action.has_value();
}

Image Desktop::picture(const std::function<void(Screen&)>& draw_windows, bool caret_shows) const {
    Screen screen{*fonts_};
    draw_desktop(screen);
    draw_windows(screen);
    screen.clip(screen_bounds);
    for (const auto& layer : dialogues_.layers()) {
        draw_dialogue_frame(screen, layer.dialogue->work_area());
        layer.dialogue->paint(screen);
        draw_form(screen, layer.form, caret_shows);
    }
    menu_bar_.draw(screen);
    draw_round_corners(screen);
    return screen.picture();
}

} // namespace coverdisc::mac
