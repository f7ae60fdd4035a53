#include "acorn/question.hpp"

#include "acorn/look.hpp"
#include "ui/wrap.hpp"

#include <algorithm>
#include <utility>

namespace coverdisc::acorn {
namespace {

Size question_size(const std::string& message) {
    constexpr int columns = 34;
    constexpr int most_lines = 18;
    const int lines = std::min(most_lines, static_cast<int>(ui::wrap(message, columns).size()));
    return {columns * cell + 2 * Dialogue::margin,
            lines * line_height + control_height + 3 * Dialogue::margin};
}

} // namespace

Question::Question(std::string title, std::string message, std::vector<ui::Button> answers)
    : Dialogue(std::move(title), question_size(message)), message_(std::move(message)),
      answers_(std::move(answers)) {
    for (ui::Button& answer : answers_) {
        answer.action = closing(answer.action);
    }
}

ui::Widgets Question::widgets() {
    Rect words = inside();
    words.height -= control_height + margin;
    ui::Widgets widgets{ui::Label{words, message_}};
    add_buttons(widgets, answers_);
    return widgets;
}

std::vector<ui::Button> replace_or_cancel(ui::Action replace) {
    return {{{}, "Replace", std::move(replace), Key::typing('r')},
            {{}, "Cancel", {}, Key{KeyCode::enter}}};
}

} // namespace coverdisc::acorn
