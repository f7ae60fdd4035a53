#include "mac/export_dialogue.hpp"

#include "formats/base/text.hpp"
#include "mac/art.hpp"
#include "mac/controls.hpp"
#include "mac/window.hpp"
#include "ui/wrap.hpp"

namespace coverdisc::mac {

ExportDialogue::ExportDialogue(ui::ExportForm& form)
    : Dialogue("Export", Size{380, form.folder().can_change() ? 244 : 124}), form_(&form) {}

Rect ExportDialogue::rows() const {
    return {inside().x + 1, inside().y + 22, 250, 7 * line_height};
}

ui::Widgets ExportDialogue::widgets() {
    const Rect name{inside().x + 59, inside().bottom() - 50, inside().width - 62, line_height};
    const Rect format{name.x - 3, name.y - 26, name.width + 6, line_height};
    ui::Widgets widgets{form_->name_field(name), form_->format_chooser(format),
                        ui::Label{{inside().x, name.y, 54, line_height}, "Name:"},
                        ui::Label{{inside().x, format.y, 54, line_height}, "Format:"}};
    if (form_->folder().can_change()) {
        const ui::List list = form_->list(rows(), line_height);
        ui::ScrollBar bar = list.scroll_bar(scroll_bar_thickness);
        bar.box = {rows().right(), rows().y - 1, scroll_bar_thickness, rows().height + 2};
        widgets.insert(widgets.end(), {list, bar});
        Rect box{inside().right() - 76, rows().y, 76, 18};
        for (ui::Button& button : form_->folder_buttons()) {
            button.box = std::exchange(box, box.moved({0, 26}));
            widgets.emplace_back(std::move(button));
        }
    }
    const ui::Action exporting = form_->exporting();
    add_buttons(widgets, {{{}, "Cancel", closing()},
                          {{},
                           "Export",
                           ui::only_if(exporting != nullptr, closing(exporting)),
                           Key{KeyCode::enter}}});
    return widgets;
}

void ExportDialogue::paint(Screen& screen) const {
    const ExportFolder& folder = form_->folder();
    screen.copy_bits(inside().top_left(), icon("small-folder"));
    screen.draw_string(
        inside().top_left() + Point{20, 12},
        ui::shortened_in_front(text::printable(folder.can_change() ? folder.path() : folder.name()),
                               44),
        screen.fonts().system);
}

void ExportDialogue::double_click(Point at) {
    if (rows().contains(at)) {
        form_->open_chosen();
    }
}

} // namespace coverdisc::mac
