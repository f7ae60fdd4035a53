#include "risk/screens/dialogues/victory_dialogue.hpp"

#include "acorn/colours.hpp"
#include "risk/screens/board/player_colours.hpp"
#include "roms-free/roms.hpp"
#include "ui/wrap.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

namespace coverdisc::risk {
namespace {

constexpr int shield_side = 38;
constexpr int victory_columns = 26;

Size victory_size(const std::string& story) {
    const int lines = std::clamp(static_cast<int>(ui::wrap(story, victory_columns).size()), 4, 19);
    return {272, 40 + lines * acorn::line_height};
}

} // namespace

VictoryDialogue::VictoryDialogue(Player winner, std::string story, ui::Action replay,
                                 ui::Action new_game)
    : Dialogue(fmt::format("Victory for {}", player_colours[winner].name), victory_size(story)),
      winner_(winner), story_(std::move(story)), replay_(std::move(replay)),
      new_game_(std::move(new_game)) {}

ui::Widgets VictoryDialogue::widgets() {
    const Rect words{inside().x + shield_side + 10, inside().y + 2, victory_columns * acorn::cell,
                     inside().height - 24};
    ui::Widgets widgets{ui::Label{words, story_}};
    add_buttons(widgets, {{{}, "See the map", closing(), Key::typing('s')},
                          {{}, "Replay", closing(replay_), Key::typing('r')},
                          {{}, "New game", closing(new_game_), Key::typing('n')}});
    return widgets;
}

void VictoryDialogue::paint(acorn::Painter& painter) const {
    using namespace acorn::colours;
    static const Art cup = roms::art("acorn/icons.txt").at("cup");
    constexpr Colour dark_gold{6, 192};
    const Rect shield = Rect::at(inside().top_left(), {shield_side, shield_side});
    painter.box(shield, player_colours[winner_].colour);
    painter.art(shield.centred(cup.size()).top_left(), cup,
                {{'#', black}, {'o', orange}, {'s', dark_gold}, {'w', white}});
}

} // namespace coverdisc::risk
