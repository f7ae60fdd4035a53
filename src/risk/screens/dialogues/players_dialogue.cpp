#include "risk/screens/dialogues/players_dialogue.hpp"

#include "acorn/look.hpp"
#include "risk/screens/board/player_colours.hpp"

#include <utility>

namespace coverdisc::risk {
namespace {

constexpr int seat_pitch = 20;

} // namespace

PlayersDialogue::PlayersDialogue(SetUpChoices& choices)
    : Dialogue("Names and colours", Size{288, 56 + seat_pitch * choices.count}),
      choices_(&choices) {}

Rect PlayersDialogue::swatch(Player player) const {
    return {inside().x, inside().y + player * seat_pitch, 16, acorn::control_height};
}

ui::Widgets PlayersDialogue::widgets() {
    std::vector<std::string> colours(most_players);
    for (int colour = 0; colour < most_players; ++colour) {
        colours[colour] = name_of_colour(colour);
    }
    ui::Widgets widgets;
    for (Player p = 0; p < choices_->count; ++p) {
        const Rect chooser{inside().right() - 88, swatch(p).y, 88, swatch(p).height};
        const Rect rest{swatch(p).right() + 4, chooser.y, chooser.x - swatch(p).right() - 8,
                        chooser.height};
        if (choices_->kinds[p].is_human()) {
            const auto rename = [this, p](std::string name) {
                std::erase(name, ',');
                choices_->names[p] = std::move(name);
            };
            widgets.emplace_back(
                ui::Field{rest, choices_->names[p], Seat::longest_name, rename, true});
        } else {
            widgets.emplace_back(ui::Label{
                rest.moved({4, 4}), choices_->kinds[p].is_bot() ? "bot" : choices_->kinds[p].name});
        }
        widgets.emplace_back(
            ui::Chooser{chooser, colours, choices_->colours[p],
                        [this, p](int colour) { choices_->set_colour(p, colour); }});
    }
    const Rect last = swatch(choices_->count);
    widgets.emplace_back(ui::CheckBox{{last.x, last.y, inside().width, last.height},
                                      "Draw for who goes first",
                                      choices_->draws,
                                      [this](bool draws) { choices_->draws = draws; }});
    add_buttons(widgets, {{{}, "OK", closing(), Key{KeyCode::enter}}});
    return widgets;
}

void PlayersDialogue::paint(acorn::Painter& painter) const {
    for (Player p = 0; p < choices_->count; ++p) {
        painter.box(swatch(p), player_colours[choices_->colours[p]].colour);
    }
}

} // namespace coverdisc::risk
