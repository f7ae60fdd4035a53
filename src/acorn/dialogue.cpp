#include "acorn/dialogue.hpp"

#include "acorn/colours.hpp"
#include "acorn/look.hpp"
#include "roms-free/roms.hpp"
#include "ui/wrap.hpp"

#include <algorithm>
#include <utility>

namespace coverdisc::acorn {
namespace {

constexpr int message_columns = 28;
constexpr int sign_column = 27;

Rect placed(Size work_area) {
    const int spare = screen_size.height - title_height - work_area.height - 2;
    return Rect::at({screen_bounds.centred(work_area).x, title_height + 1 + spare / 4}, work_area);
}

Size message_size(const std::string& message) {
    const auto lines = static_cast<int>(ui::wrap(message, message_columns).size());
    return {message_columns * cell, std::min(lines, 18) * line_height};
}

Size message_box_size(const std::string& message) {
    const Size words = message_size(message);
    return {words.width + 2 * (sign_column + Dialogue::margin),
            words.height + control_height + 5 * Dialogue::margin};
}

} // namespace

Dialogue::Dialogue(std::string title, Rect work_area)
    : ui::Dialogue(work_area), title_(std::move(title)) {}

Dialogue::Dialogue(std::string title, Size work_area)
    : Dialogue(std::move(title), placed(work_area)) {}

void Dialogue::add_buttons(ui::Widgets& widgets, std::vector<ui::Button> buttons) const {
    const Rect row{inside().x, inside().bottom() - control_height, inside().width, control_height};
    ui::add_row(widgets, std::move(buttons), row, 6,
                [](const std::string& label) { return std::max(40, button_width(label)); });
}

MessageBox::MessageBox(const std::string& from, std::string message)
    : Dialogue("Message from " + from, message_box_size(message)), message_(std::move(message)) {}

ui::Widgets MessageBox::widgets() {
    const Point corner = inside().top_left() + Point{sign_column, margin + 1};
    const Rect ok{inside().centre().x - 20, inside().bottom() - control_height, 40, control_height};
    return {ui::Label{Rect::at(corner, message_size(message_)), message_, ui::Align::centre},
            ui::Button{ok, "OK", closing(), Key{KeyCode::enter}}};
}

void MessageBox::paint(Painter& painter) const {
    static const Art sign = roms::art("acorn/icons.txt").at("warning");
    const Rect frame{inside().x + sign_column - 4, inside().y, message_columns * cell + 8,
                     message_size(message_).height + 2 * margin};
    painter.outline(frame, colours::black);
    for (const int x : {inside().x - 2, inside().right() - sign.width() + 2}) {
        painter.art({x, frame.centred(sign.size()).y}, sign,
                    {{'r', colours::red}, {'o', colours::white}, {'#', colours::black}});
    }
}

} // namespace coverdisc::acorn
