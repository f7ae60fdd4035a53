#include "acorn/export_dialogue.hpp"

#include "acorn/look.hpp"
#include "formats/base/text.hpp"
#include "ui/wrap.hpp"

namespace coverdisc::acorn {

ExportDialogue::ExportDialogue(ui::ExportForm& form)
    : Dialogue("Export", Size{308, form.folder().can_change() ? 176 : 92}), form_(&form) {}

ui::Widgets ExportDialogue::widgets() {
    const ExportFolder& folder = form_->folder();
    const Rect name{inside().x, inside().bottom() - 2 * control_height - 6, inside().width,
                    control_height};
    const std::string place = text::printable(folder.can_change() ? folder.path() : folder.name());
    ui::Widgets widgets{form_->name_field(name),
                        form_->format_chooser(name.moved({0, -control_height - 4})),
                        ui::Label{{inside().x, inside().y - 1, inside().width, cell},
                                  ui::shortened_in_front(place, inside().width / cell)}};
    if (folder.can_change()) {
        const ui::List list =
            form_->list({inside().x, inside().y + 13, 216, 7 * row_height}, row_height);
        widgets.insert(widgets.end(), {list, list.scroll_bar(row_height)});
        Rect box{inside().right() - 56, list.box.y, 56, control_height};
        for (ui::Button& button : form_->folder_buttons()) {
            button.box = std::exchange(box, box.moved({0, control_height + 4}));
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

} // namespace coverdisc::acorn
