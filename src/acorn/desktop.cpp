#include "acorn/desktop.hpp"

#include "acorn/look.hpp"

namespace coverdisc::acorn {

std::optional<Point> menu_request(const Event& event, Point for_keyboard) {
    // RISC OS opens a menu 64 OS units to the left of the pointer.
    constexpr Point offset{-64 / os_units_per_pixel, -4};
    if (const auto* press = std::get_if<event::ButtonDown>(&event);
        press != nullptr && press->button == MouseButton::menu) {
        return press->at + offset;
    }
    return shortcut_in(event) == Key{KeyCode::f10} ? std::optional{for_keyboard} : std::nullopt;
}

void Desktop::open_menu(std::string title, ui::MenuItems items, Point corner) {
    menu_title_ = std::move(title);
    menu_ = make_menu(std::move(items), corner);
}

void Desktop::close_all() {
    menu_.reset();
    dialogues_.close_all();
}

void Desktop::handle(const Event& event) {
    // Letting go of the button that opened a menu chooses nothing, wherever the pointer has got to.
    if (const auto* up = std::get_if<event::ButtonUp>(&event);
        up != nullptr && up->button == MouseButton::menu) {
        return;
    }
    if (!menu_) {
        dialogues_.handle(event);
    } else if (const ui::Response choice = menu_->handle(event)) {
        menu_.reset();
        (*choice)();
    }
}

void Desktop::draw(Painter& painter) const {
    for (const auto& layer : dialogues_.layers()) {
        const Dialogue& dialogue = *layer.dialogue;
        draw_window(painter, dialogue.work_area(), dialogue.title(),
                    &layer == &dialogues_.layers().back());
        dialogue.paint(painter);
        draw_form(painter, layer.form);
    }
    if (menu_) {
        draw_menu(painter, *menu_, menu_title_);
    }
}

} // namespace coverdisc::acorn
