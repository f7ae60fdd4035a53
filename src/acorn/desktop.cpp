#include "acorn/desktop.hpp"

#include "acorn/look.hpp"

namespace coverdisc::acorn {

void Desktop::open_menu(std::string title, ui::MenuItems items, Point corner) {
    menu_title_ = std::move(title);
    menu_ = make_menu(std::move(items), corner);
}

void Desktop::close_all() {
    menu_.reset();
    windows_.clear();
}

void Desktop::handle(const Event& event) {
    if (const ui::Response action = respond(event)) {
        (*action)();
    }
    std::erase_if(windows_, [](const Window& window) { return window.dialogue->is_closed(); });
    for (Window& window : windows_) {
        window.form.show(window.dialogue->widgets());
    }
}

ui::Response Desktop::respond(const Event& event) {
    if (menu_) {
        ui::Response choice = menu_->handle(event);
        if (choice) {
            menu_.reset();
        }
        return choice;
    }
    if (windows_.empty()) {
        return std::nullopt;
    }
    if (shortcut_in(event) == Key{KeyCode::escape}) {
        windows_.back().dialogue->close();
        return std::nullopt;
    }
    return windows_.back().form.handle(event);
}

void Desktop::draw(Painter& painter) const {
    for (const Window& window : windows_) {
        const Dialogue& dialogue = *window.dialogue;
        draw_window(painter, dialogue.work_area(), dialogue.title(), &window == &windows_.back());
        dialogue.paint(painter);
        draw_form(painter, window.form);
    }
    if (menu_) {
        draw_menu(painter, *menu_, menu_title_);
    }
}

} // namespace coverdisc::acorn
