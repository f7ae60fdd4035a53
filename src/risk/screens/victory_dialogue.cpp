#include "risk/screens/victory_dialogue.hpp"

#include "acorn/colours.hpp"
#include "formats/text.hpp"
#include "risk/screens/liveries.hpp"
#include "roms-free/roms.hpp"

#include <fmt/core.h>

#include <utility>

namespace coverdisc::risk {
namespace {

std::string story(const Game& game, Player winner) {
    const std::string_view name = liveries[winner].name;
    if (game.territory_count(winner) < game.board().size()) {
        return fmt::format("No one left can reach an enemy. {} holds the most land, and wins.",
                           name);
    }
    return fmt::format("{} has taken every territory, in {}.", name,
                       text::counted(game.round(), "round"));
}

} // namespace

VictoryDialogue::VictoryDialogue(const Game& game, Player winner, ui::Action new_game)
    : Dialogue(fmt::format("Victory for {}", liveries[winner].name), Size{240, 80}),
      winner_(winner), story_(story(game, winner)), new_game_(std::move(new_game)) {}

ui::Widgets VictoryDialogue::widgets() {
    ui::Widgets widgets{ui::Label{{inside().x + 48, inside().y + 2, 176, 40}, story_}};
    add_buttons(widgets, {{{}, "See the map", closing(), Key::typing('s')},
                          {{}, "New game", closing(new_game_), Key::typing('n')}});
    return widgets;
}

void VictoryDialogue::paint(acorn::Painter& painter) const {
    using namespace acorn::colours;
    static const Art cup = roms::art("acorn/icons.txt").at("cup");
    constexpr Colour dark_gold{6, 192};
    const Rect shield = Rect::at(inside().top_left(), {38, 38});
    painter.box(shield, liveries[winner_].colour);
    painter.art(shield.centred(cup.size()).top_left(), cup,
                {{'#', black}, {'o', orange}, {'s', dark_gold}, {'w', white}});
}

} // namespace coverdisc::risk
