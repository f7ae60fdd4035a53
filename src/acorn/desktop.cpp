#include "acorn/desktop.hpp"

#include "acorn/look.hpp"

namespace coverdisc::acorn {

void Desktop::open_menu(std::string title, ui::MenuItems items, Point corner) {
    menu_title_ = std::move(title);
    menu_ = make_menu(std::move(items), corner);
}

void Desktop::close_all() {
    menu_.reset();
    dialogues_.close_all();
}

void Desktop::handle(const Event& event) {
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
