#include "mac/dialogue.hpp"

#include "formats/base/text.hpp"
#include "mac/controls.hpp"
#include "mac/windows.hpp"

#include <algorithm>
#include <utility>

namespace coverdisc::mac {
namespace {

constexpr int alert_width = 380;
constexpr int message_indent = 60;
constexpr int message_width = alert_width - message_indent - 2 * Dialogue::margin;
constexpr int longest_name = 31;
constexpr int rows_shown = 8;

Rect placed(Size content) {
    const int spare = screen_size.height - menu_bar_height - content.height;
    return Rect::at({screen_bounds.centred(content).x, menu_bar_height + spare / 3}, content);
}

int message_height(const std::string& message) {
    const auto lines =
        static_cast<int>(wrap_label(built_in_fonts(), message, message_width - 1).size());
    return std::clamp(lines, 2, 14) * line_height;
}

} // namespace

Dialogue::Dialogue(Size content) : ui::Dialogue(placed(content)) {}

void Dialogue::add_buttons(ui::Widgets& widgets, std::vector<ui::Button> buttons) const {
    const auto width_of = [](const std::string& label) {
        return std::max(60, string_width(built_in_fonts().system, label) + 20);
    };
    const Rect row{inside().x, inside().bottom() - button_height, inside().width, button_height};
    ui::add_row(widgets, std::move(buttons), row, 16, width_of);
}

Alert::Alert(std::string icon_name, std::string message)
    : Dialogue({alert_width, message_height(message) + button_height + 3 * margin}),
      icon_name_(std::move(icon_name)), message_(std::move(message)) {}

ui::Widgets Alert::widgets() {
    ui::Widgets widgets{ui::Label{
        {inside().x + message_indent, inside().y, message_width, message_height(message_)},
        message_}};
    add_buttons(widgets, {{{}, "OK", closing(), Key{KeyCode::enter}}});
    return widgets;
}

void Alert::paint(Screen& screen) const {
    screen.copy_bits(work_area().top_left() + Point{20, 10}, icon(icon_name_));
}

NameDialogue::NameDialogue(std::string question, std::string verb,
                           std::function<void(std::string)> then)
    : Dialogue({312, 100}), question_(std::move(question)), verb_(std::move(verb)),
      then_(std::move(then)) {}

ui::Widgets NameDialogue::widgets() {
    const Rect line{inside().x, inside().y, inside().width, line_height};
    ui::Widgets widgets{ui::Label{line, question_},
                        ui::Field{{line.x + 3, line.y + 26, line.width - 6, line_height},
                                  name_,
                                  longest_name,
                                  [this](std::string typed) { name_ = std::move(typed); }}};
    const std::string name{text::trim(name_)};
    add_buttons(widgets, {{{}, "Cancel", closing()},
                          {{},
                           verb_,
                           ui::only_if(!name.empty(), closing([this, name] { then_(name); })),
                           Key{KeyCode::enter}}});
    return widgets;
}

OpenDialogue::OpenDialogue(std::string heading, std::vector<StoredFile> files,
                           std::function<void(StoredFile)> open)
    : Dialogue({380, 206}), heading_(std::move(heading)), files_(std::move(files)),
      open_(std::move(open)) {}

ui::Widgets OpenDialogue::widgets() {
    const Rect box{inside().x + 1, inside().y + 24, inside().width - scroll_bar_thickness - 1,
                   rows_shown * line_height};
    ui::List list{box, line_height, {}, chosen_, [this](int row) { chosen_ = row; }};
    for (const StoredFile& file : files_) {
        list.rows.push_back(file.name + '\t' + file.date);
    }

    ui::Widgets widgets{ui::Label{{inside().x, inside().y, inside().width, line_height},
                                  files_.empty() ? "Nothing has been saved yet." : heading_},
                        list, list.scroll_bar(scroll_bar_thickness)};
    add_buttons(widgets,
                {{{}, "Cancel", closing()},
                 {{},
                  "Open",
                  ui::only_if(!files_.empty(), closing([this] { open_(files_[chosen_]); })),
                  Key{KeyCode::enter}}});
    return widgets;
}

} // namespace coverdisc::mac
