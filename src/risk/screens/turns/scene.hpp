#pragma once

#include "risk/screens/board/map_view.hpp"

#include <optional>
#include <span>
#include <string>

namespace coverdisc::risk {

/// The last roll of a battle, and the cost of them all.
struct Clash {
    Roll roll;
    Territory target;
    Player attacker = 0;
    Player defender = 0;
    Losses losses;

    static Clash of(std::span<const Step> rolls, Player attacker, Player defender) {
        Clash clash{rolls.back().roll, std::get<Attack>(rolls.back().move).to, attacker, defender};
        for (const Step& step : rolls) {
            clash.losses.attacker += step.roll.losses().attacker;
            clash.losses.defender += step.roll.losses().defender;
        }
        return clash;
    }
};

/// What a turn has to show, beyond the position itself.
struct Scene {
    std::string prompt;
    Marks marks;
    std::optional<Clash> clash;
};

} // namespace coverdisc::risk
