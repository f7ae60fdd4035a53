#include "risk/screens/dialogues/results_dialogue.hpp"

#include "acorn/look.hpp"
#include "ui/wrap.hpp"

#include <fmt/core.h>

namespace coverdisc::risk {

ResultsDialogue::ResultsDialogue(const std::vector<Result>& results)
    : Dialogue("Results", Size{296, 180}) {
    for (const auto& [name, played, won] : totals_of(results)) {
        rows_.push_back(fmt::format("{:<15}{:>7}{:>5}{:>5}%", ui::shortened(name, 15), played, won,
                                    (100 * won + played / 2) / played));
    }
}

ui::Widgets ResultsDialogue::widgets() {
    const Rect heading{inside().x + 3, inside().y, inside().width, acorn::line_height};
    ui::Widgets widgets;
    if (rows_.empty()) {
        widgets.emplace_back(ui::Label{
            inside(), "No game has been finished yet.\n\nResults are kept by name. To give "
                      "yourself one, click your colour when you choose the players."});
    } else {
        widgets = {
            ui::Label{heading, fmt::format("{:<15}{:>7}{:>5}", "Name", "Played", "Won")},
            ui::List{{inside().x, heading.bottom() + 2, inside().width, 11 * acorn::row_height + 2},
                     acorn::row_height,
                     rows_,
                     chosen_,
                     [this](int row) { chosen_ = row; }}};
    }
    add_buttons(widgets, {{{}, "Close", closing(), Key{KeyCode::enter}}});
    return widgets;
}

} // namespace coverdisc::risk
