#include "ui/window_items.hpp"

namespace coverdisc::ui {

MenuItems window_items(Effects& effects) {
    const auto asking = [&effects](const Effect& effect) {
        return [&effects, effect] { effects.push_back(effect); };
    };
    return {{"Full screen", asking(effect::ToggleFullScreen{}), Key{KeyCode::f11}},
            {"Screenshot", asking(effect::TakeScreenshot{}), Key{KeyCode::f12}},
            {"Quit", asking(effect::Quit{}), Key::with_ctrl('q')}};
}

} // namespace coverdisc::ui
