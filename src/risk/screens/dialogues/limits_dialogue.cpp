#include "risk/screens/dialogues/limits_dialogue.hpp"

#include "formats/base/text.hpp"

#include <algorithm>

namespace coverdisc::risk {

LimitsDialogue::LimitsDialogue(const Game& game, HumanTurn::AttackLimits& limits)
    : Dialogue("Attacking", Size{264, game.rules().dice == AttackDice::chosen ? 100 : 76}),
      limits_(&limits), may_choose_dice_(game.rules().dice == AttackDice::chosen) {
    for (const Territory t : game.territories_of(game.player())) {
        largest_army_ = std::max({largest_army_, game.units(t), limits.keep});
    }
}

ui::Widgets LimitsDialogue::widgets() {
    const Rect row{inside().x, inside().y, inside().width, acorn::control_height};
    ui::Widgets widgets{
        ui::Label{row,
                  "Fight until " + text::counted(limits_->keep, "unit is", "units are") + " left"},
        ui::Slider{row.moved({0, 14}), 1, largest_army_, limits_->keep,
                   [this](int keep) { limits_->keep = keep; }}};
    if (may_choose_dice_) {
        Rect box{row.x, row.y + 40, 64, row.height};
        widgets.emplace_back(ui::Label{box.moved({0, 4}), "Dice"});
        for (int dice = 1; dice <= most_attacking_dice; ++dice) {
            box = {box.right() + 4, box.y, 24, box.height};
            widgets.emplace_back(ui::Button{box, std::to_string(dice),
                                            [this, dice] { limits_->dice = dice; },
                                            Key::typing(U'0' + dice), dice == limits_->dice});
        }
    }
    add_buttons(widgets, {{{}, "OK", closing(), Key{KeyCode::enter}}});
    return widgets;
}

} // namespace coverdisc::risk
