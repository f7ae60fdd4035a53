#include "risk/screens/help_dialogue.hpp"

#include "acorn/colours.hpp"
#include "acorn/look.hpp"

#include <fmt/core.h>

namespace coverdisc::risk {

HelpDialogue::HelpDialogue(const Rules& rules)
    : Dialogue("How to play !Risk", Size{318, 242}), pages_(help_pages(rules)) {}

ui::Widgets HelpDialogue::widgets() {
    const auto turn_to = [this](std::size_t page) {
        return page < pages_.size() ? ui::Action{[this, page] { page_ = page; }} : ui::Action{};
    };
    const bool is_last = page_ + 1 == pages_.size();
    const Rect body{inside().x, inside().y + 20, inside().width,
                    HelpPage::lines * acorn::line_height};
    ui::Widgets widgets{ui::Label{body, pages_[page_].text}};
    add_buttons(widgets,
                {{{}, "Close", closing(), is_last ? Key{KeyCode::enter} : Key::typing('c')},
                 {{}, "⇦ Back", turn_to(page_ - 1), Key{KeyCode::left}},
                 {{}, "Next ⇨", turn_to(page_ + 1), Key{KeyCode::right}}});
    return widgets;
}

void HelpDialogue::paint(acorn::Painter& painter) const {
    const Rect heading{inside().x, inside().y, inside().width, acorn::cell};
    const acorn::Colour ink = acorn::colours::dark_blue;
    painter.text(heading, pages_[page_].heading, ink, ui::Align::left);
    painter.text(heading, fmt::format("{} of {}", page_ + 1, pages_.size()), ink, ui::Align::right);
    painter.fill({heading.x, heading.bottom() + 2, heading.width, 1}, ink);
}

} // namespace coverdisc::risk
