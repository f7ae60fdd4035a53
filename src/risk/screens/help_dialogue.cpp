#include "risk/screens/help_dialogue.hpp"

#include "acorn/colours.hpp"
#include "acorn/look.hpp"

#include <fmt/core.h>

#include <array>

namespace coverdisc::risk {
namespace {

struct Page {
    std::string_view heading;
    std::string_view text;
};

// A page holds 18 lines of 37 characters.
constexpr auto pages = std::to_array<Page>({
    {"The game",
     "Take every territory. The last player left wins.\n\n"
     "The land is dealt out, and each player places their starting units.\n\n"
     "A turn opens with free units: a bonus for each whole region you hold, and more if you "
     "trade a set of cards.\n\n"
     "Then do one of two things:\n\n"
     "• REST, and place one new unit for\n  every 3 territories (at least 3)\n"
     "• ATTACK, as often as you like"},
    {"Attacking",
     "Attack a neighbour from a territory with 2 or more units. One always stays behind.\n\n"
     "You roll up to 3 dice and the defender up to 2, a die to a unit. Highest meets highest, "
     "and second meets second. The lower die loses a unit; the defender wins ties.\n\n"
     "Beat the last unit and you move in, with at least a unit for each die.\n\n"
     "End your turn by moving up to 7 units to a neighbour of your own, or just stop."},
    {"Cards", "A turn in which you capture something earns one card.\n\n"
              "As a turn opens, you may trade one set of three for units:\n\n"
              "   Three infantry      4\n"
              "   Three cavalry       6\n"
              "   Three artillery     8\n"
              "   One of each        10\n\n"
              "The coloured strip under the map gives each player’s territories and units. "
              "Point at it to see their cards."},
    {"The mouse",
     "Point at a territory to see its name, region and bonus.\n\n"
     "Click your land to place units.\n\n"
     "To attack, click your army, then a striped neighbour. Each click rolls once; Fight rolls "
     "to the end.\n\n"
     "The right button goes all out: it places every unit, or fights to the end. The middle one "
     "opens the menu.\n\n"
     "Drag a large map, or turn the wheel, to scroll it."},
    {"The keyboard", "Arrows        Point at a territory\n"
                     "Tab           Next possible choice\n"
                     "Return        Pick it\n"
                     "Shift+Return  Pick it, all out\n"
                     "Escape        Take back a pick\n"
                     "Shift+arrows  Scroll a large map\n"
                     "Space         Skip computer turns\n"
                     "F10           The menu\n"
                     "1 to 6        Change who plays\n\n"
                     "An underlined letter presses its button. Left and Right set how many units "
                     "move.\n\n"
                     "The game saves itself after every turn. Find it again under Saved games."},
});

} // namespace

HelpDialogue::HelpDialogue() : Dialogue("How to play !Risk", Size{318, 242}) {}

ui::Widgets HelpDialogue::widgets() {
    const auto turn_to = [this](std::size_t page) {
        return page < pages.size() ? ui::Action{[this, page] { page_ = page; }} : ui::Action{};
    };
    const bool is_last = page_ + 1 == pages.size();
    const Rect body{inside().x, inside().y + 20, inside().width, 18 * acorn::line_height};
    ui::Widgets widgets{ui::Label{body, std::string{pages[page_].text}}};
    add_buttons(widgets,
                {{{}, "Close", closing(), is_last ? Key{KeyCode::enter} : Key::typing('c')},
                 {{}, "⇦ Back", turn_to(page_ - 1), Key{KeyCode::left}},
                 {{}, "Next ⇨", turn_to(page_ + 1), Key{KeyCode::right}}});
    return widgets;
}

void HelpDialogue::paint(acorn::Painter& painter) const {
    const Rect heading{inside().x, inside().y, inside().width, acorn::cell};
    const acorn::Colour ink = acorn::colours::dark_blue;
    painter.text(heading, pages[page_].heading, ink, ui::Align::left);
    painter.text(heading, fmt::format("{} of {}", page_ + 1, pages.size()), ink, ui::Align::right);
    painter.fill({heading.x, heading.bottom() + 2, heading.width, 1}, ink);
}

} // namespace coverdisc::risk
