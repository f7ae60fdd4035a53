#pragma once

#include "risk/screens/board/map_view.hpp"

#include <optional>
#include <span>
#include <string>

namespace coverdisc::risk {

/// The last roll of a battle, and the cost of them all.
struct BattleReport {
    Roll roll;
    Territory target;
    Player attacker = 0;
    Player defender = 0;
    Losses losses;

    static BattleReport of(std::span<const Step> rolls, Player attacker, Player defender) {
        BattleReport battle{rolls.back().roll, std::get<Attack>(rolls.back().move).to, attacker,
                            defender};
        for (const Step& step : rolls) {
            battle.losses.attacker += step.roll.losses().attacker;
            battle.losses.defender += step.roll.losses().defender;
        }
        return battle;
    }
};

/// What a turn has to show, beyond the position itself.
struct Scene {
    std::string prompt;
    Marks marks;
    std::optional<BattleReport> battle;
};

} // namespace coverdisc::risk
