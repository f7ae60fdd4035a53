#include "advent/workshop/list_window.hpp"

#include "formats/base/text.hpp"
#include "mac/controls.hpp"

#include <algorithm>

namespace coverdisc::advent::workshop {
namespace {

constexpr int list_row_height = 12;
constexpr int detail_line_height = 26;
constexpr int list_margin = 8;
constexpr int field_label_width = 76;

} // namespace

ListWindow::ListWindow(Editing& editing, std::string title, int details_height)
    : Window({12, 60, 486, 276}, {}), editing_(&editing), title_(std::move(title)),
      details_height_(details_height) {}

int ListWindow::rows_shown() const {
    return (area().height - details_height_ - 2 * list_margin) / list_row_height;
}

Rect ListWindow::list_box() const {
    return {area().x + list_margin, area().y + list_margin,
            area().width - 2 * list_margin - mac::bar_overlap, rows_shown() * list_row_height};
}

Rect ListWindow::slot(int line, int x, int width) const {
    return {list_box().x + x, list_box().bottom() + 9 + line * detail_line_height, width,
            mac::line_height};
}

void ListWindow::add_button(ui::Widgets& widgets, int x, int width, std::string label,
                            ui::Action action, std::optional<Key> key) const {
    widgets.emplace_back(ui::Button{slot(0, x, width).centred({width, 18}), std::move(label),
                                    std::move(action), key});
}

void ListWindow::add_field(ui::Widgets& widgets, Rect box, const std::string& label,
                           ui::Field field) {
    field.box = {box.x + field_label_width + 6, box.y, box.width - field_label_width - 9,
                 box.height};
    widgets.emplace_back(std::move(field));
    widgets.emplace_back(
        ui::Label{{box.x - 4, box.y, field_label_width + 3, box.height}, label, ui::Align::right});
}

ui::Field ListWindow::number_field(int value, std::function<void(int)> set) {
    return {{},
            value == 0 ? "" : std::to_string(value),
            4,
            [set = std::move(set)](const std::string& typed) {
                if (const auto number = text::to_number<std::uint16_t>('0' + typed)) {
                    set(*number);
                }
            },
            true};
}

void ListWindow::choose(int index) {
    chosen_ = std::clamp(index, 0, std::max(0, row_count() - 1));
    top_ = std::clamp(top_, chosen_ + 1 - rows_shown(), chosen_);
}

void ListWindow::choose_new(int index) {
    choose(index);
    form_ = {};
}

void ListWindow::lay_out() {
    const int last_top = std::max(0, row_count() - rows_shown());
    chosen_ = std::min(chosen_, std::max(0, row_count() - 1));
    top_ = std::min(top_, last_top);
    const Rect list = list_box();
    ui::Widgets widgets;
    add_details(widgets);
    widgets.emplace_back(
        ui::ScrollBar{.box = {list.right(), list.y - 1, mac::scroll_bar_thickness, list.height + 2},
                      .most = last_top,
                      .value = top_,
                      .page = rows_shown() - 1,
                      .on_change = [this](int index) { top_ = index; }});
    form_.show(std::move(widgets));
}

bool ListWindow::handle(const Event& event) {
    const auto key = shortcut_in(event);
    const auto* const down = std::get_if<event::ButtonDown>(&event);
    std::optional<int> wanted;
    if (key == Key{KeyCode::up} || key == Key{KeyCode::down}) {
        wanted = chosen_ + (key == Key{KeyCode::up} ? -1 : 1);
    } else if (down != nullptr && list_box().contains(down->at)) {
        wanted = top_ + (down->at.y - list_box().y) / list_row_height;
    } else if (const ui::Response action = form_.handle(event)) {
        (*action)();
    } else if (key == Key{KeyCode::enter}) {
        close();
    }
    if (wanted && has_choice()) {
        choose_new(*wanted);
        on_choosing();
    }
    return true;
}

JsonObject ListWindow::state() const {
    JsonArray rows;
    for (int index = top_; index < std::min(row_count(), top_ + rows_shown()); ++index) {
        rows.emplace_back(row(index));
    }
    return {{"rows", rows}, {"note", footnote()}};
}

void ListWindow::draw_rows(mac::Screen& screen) const {
    const mac::Font& font = screen.fonts().label;
    screen.frame(list_box().inset(-1));
    Rect box{list_box().x, list_box().y, list_box().width, list_row_height};
    for (int index = top_; index < std::min(row_count(), top_ + rows_shown()); ++index) {
        screen.draw_string(box.top_left() + Point{3, 9},
                           shortened(font, text::printable(row(index)), box.width - 5), font);
        if (index == chosen_) {
            screen.invert(box);
        }
        box.y += list_row_height;
    }
}

void ListWindow::draw(mac::Screen& screen, Look look) const {
    draw_rows(screen);
    draw_form(screen, form_, look.caret_shows);
    const mac::Font& font = screen.fonts().label;
    const auto lines = wrap(font, text::printable(footnote()), list_box().width);
    Point pen{list_box().x, area().bottom() + 5 - list_row_height * static_cast<int>(lines.size())};
    for (const std::string& line : lines) {
        screen.draw_string(std::exchange(pen, pen + Point{0, list_row_height}), line, font);
    }
}

} // namespace coverdisc::advent::workshop
