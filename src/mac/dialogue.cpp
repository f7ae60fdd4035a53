#include "mac/dialogue.hpp"

#include "formats/base/text.hpp"
#include "mac/art.hpp"
#include "mac/controls.hpp"
#include "mac/frames.hpp"
#include "mac/menu_bar.hpp"

#include <algorithm>
#include <utility>

namespace coverdisc::mac {
namespace {

constexpr int alert_width = 380;
constexpr int message_indent = 60;
constexpr int message_width = alert_width - message_indent - 2 * Dialogue::margin;
constexpr int longest_name = 31;

constexpr int about_width = 340;
constexpr int about_indent = 52;
constexpr int about_text_width = about_width - about_indent - 3 * Dialogue::margin;
constexpr int about_shadow = 2;
constexpr int hint_line_height = 12;

Rect placed(Size content) {
    const int spare = screen_size.height - menu_bar_height - content.height;
    return Rect::at({screen_bounds.centred(content).x, menu_bar_height + spare / 3}, content);
}

int message_height(const std::string& message) {
    const auto lines =
        static_cast<int>(wrap(built_in_fonts().system, message, message_width - 1).size());
    return std::clamp(lines, 2, 14) * line_height;
}

/// Of the name, a gap, and the credit.
int credit_height(const About& about) {
    const auto lines = wrap(built_in_fonts().system, about.credit, about_text_width - 1);
    return static_cast<int>(lines.size()) * line_height + 24;
}

int about_height(const About& about) {
    const auto lines = wrap(built_in_fonts().label, about.hints, about_text_width);
    return credit_height(about) + static_cast<int>(lines.size()) * hint_line_height +
           button_height + 5 * Dialogue::margin;
}

} // namespace

Dialogue::Dialogue(std::string title, Rect content)
    : ui::Dialogue(content), title_(std::move(title)) {}

Dialogue::Dialogue(std::string title, Size content) : Dialogue(std::move(title), placed(content)) {}

Rect Dialogue::whole() const {
    return work_area().inset(-dialogue_frame_width);
}

void Dialogue::draw_frame(Screen& screen) const {
    draw_dialogue_frame(screen, work_area());
}

void Dialogue::add_buttons(ui::Widgets& widgets, std::vector<ui::Button> buttons) const {
    const auto width_of = [](const std::string& label) {
        return std::max(60, string_width(built_in_fonts().system, label) + 20);
    };
    const Rect row{inside().x, inside().bottom() - button_height, inside().width, button_height};
    ui::add_row(widgets, std::move(buttons), row, 16, width_of);
}

Alert::Alert(Kind kind, std::string message, std::vector<ui::Button> answers)
    : Dialogue("Alert", Size{alert_width, message_height(message) + button_height + 3 * margin}),
      kind_(kind), message_(std::move(message)), answers_(std::move(answers)) {
    if (answers_.empty()) {
        answers_.push_back({{}, "OK", {}, Key{KeyCode::enter}});
    }
}

ui::Widgets Alert::widgets() {
    ui::Widgets widgets{ui::Label{
        {inside().x + message_indent, inside().y, message_width, message_height(message_)},
        message_}};
    std::vector<ui::Button> buttons = answers_;
    for (ui::Button& button : buttons) {
        button.action = closing(button.action);
    }
    add_buttons(widgets, std::move(buttons));
    return widgets;
}

void Alert::paint(Screen& screen) const {
    constexpr std::array icons{"note", "caution", "stop"};
    screen.copy_bits(work_area().top_left() + Point{20, 10},
                     icon(icons[static_cast<std::size_t>(kind_)]));
}

AboutBox::AboutBox(About about)
    : Dialogue("About " + about.name, Size{about_width, about_height(about)}),
      about_(std::move(about)) {}

Rect AboutBox::whole() const {
    const Rect outline = work_area().inset(-1);
    return {outline.x, outline.y, outline.width + about_shadow, outline.height + about_shadow};
}

void AboutBox::draw_frame(Screen& screen) const {
    draw_plain_frame(screen, work_area(), about_shadow);
}

ui::Widgets AboutBox::widgets() {
    const Rect words{inside().x + about_indent, inside().y, about_text_width, line_height};
    ui::Widgets widgets{
        ui::Label{words, about_.name},
        ui::Label{{words.x, words.y + 24, words.width, credit_height(about_)}, about_.credit}};
    add_buttons(widgets, {{{}, "OK", closing(), Key{KeyCode::enter}}});
    return widgets;
}

void AboutBox::paint(Screen& screen) const {
    screen.copy_bits(inside().top_left() + Point{6, 2}, icon(about_.icon));
    const Font& font = screen.fonts().label;
    Point pen = inside().top_left() + Point{about_indent + 1, credit_height(about_) + margin};
    screen.paint({pen.x, inside().y + 19, about_text_width, 1});
    for (const std::string& line : wrap(font, about_.hints, about_text_width)) {
        screen.draw_string(pen + Point{0, font.ascent}, line, font);
        pen.y += hint_line_height;
    }
}

NameDialogue::NameDialogue(std::string question, std::string verb,
                           std::function<void(std::string)> then)
    : Dialogue(std::move(question), Size{312, 100}), verb_(std::move(verb)),
      then_(std::move(then)) {}

ui::Widgets NameDialogue::widgets() {
    const Rect line{inside().x, inside().y, inside().width, line_height};
    ui::Widgets widgets{ui::Label{line, title()},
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

} // namespace coverdisc::mac
