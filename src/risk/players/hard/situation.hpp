#pragma once

#include "risk/players/hard/battle.hpp"
#include "risk/players/hard/sector.hpp"
#include "risk/players/hard/weights.hpp"
#include "risk/rules/game.hpp"

#include <vector>

namespace coverdisc::risk::hard {

/// How things might stand later in this turn. Only the mover captures, so whatever is not `mine`
/// still has the owner that it has now.
struct Position {
    TerritorySet mine;
    Each<float> units;
    int cards = 0;

    float units_in(TerritorySet land) const {
        float total = 0;
        for (const Territory t : land) {
            total += units[t];
        }
        return total;
    }

    /// How many of ours have at least `least` units.
    int garrisons(int least) const {
        int count = 0;
        for (const Territory t : mine) {
            count += units[t] >= static_cast<float>(least) ? 1 : 0;
        }
        return count;
    }

    float cost_of(TerritorySet land) const {
        float cost = 0;
        for (const Territory t : land) {
            cost += cost_of_taking(units[t]);
        }
        return cost;
    }
};

/// Totals for some land that lies outside the sector, where no plan changes anything.
struct Outside {
    int territories = 0;
    float units = 0;

    bool empty() const { return territories == 0; }
    float cost() const { return cost_of_taking(units, territories); }
};

/// For a hand of which only the size is known.
inline float chance_of_set(int cards) {
    constexpr std::array chances{0.0F, 0.0F, 0.0F, 0.4F, 0.8F, 1.0F};
    return chances[std::min(cards, full_hand)];
}

struct Rival {
    Player player = 0;
    TerritorySet land;
    Outside outside;
    int cards = 0;
    bool is_passive = false;
    /// What we gain for each unit that it loses. Among many rivals, that is little.
    float spite = 0;
    float income = 0; ///< What it will have to place before it attacks, besides any set.
    /// What it may add to one army before it attacks.
    float reinforcement = 0;
    /// The largest army that any other rival could send against it.
    float hunter = 0;
};

struct RegionValue {
    int index = 0; ///< Among the board's regions.
    TerritorySet land;
    float bonus = 0;
    float worth = 0;   ///< The bonus, less for being hard to hold.
    int contender = 0; ///< The rival with most units there.
    Outside we_lack;
    Outside contender_has;
    Outside contender_lacks;
};

/// The strongest enemy army that could fight its way to a territory, and attack from it.
struct DistantArmy {
    Territory army;
    float change = 0; ///< Its reinforcements, less its losses on the way.
};

/// What it takes to win a capital or mission game.
struct WinCondition {
    TerritorySet land; ///< All of these,
    int count = 0;     ///< or this many of any,
    int garrison = 1;  ///< with this many units each.
    /// What is needed besides `land`.
    Outside we_lack;
    /// It does not win at once.
    bool must_be_held = false;
};

/// All that the mover may know of a sector, in a form that is quick to ask. Planning sees nothing
/// else of the game, and of the others' cards this takes only the number.
struct Situation {
    Situation(const Game& game, const Sector& sector, const Weights& chosen_weights);

    Weights weights;
    Rules rules;
    Position now;
    bool has_captured = false;

    TerritorySet everywhere;
    Each<TerritorySet> neighbours;
    Each<TerritorySet> approaches;
    /// The territories that border enemy land outside the sector.
    TerritorySet frontier;
    Outside mine_outside;
    bool has_enemies_outside = false;
    std::vector<RegionValue> regions;
    WinCondition goal;

    std::vector<Rival> rivals;
    Each<int> rival_at;
    /// Enemy land from which no attack will come.
    TerritorySet passive;
    Each<DistantArmy> distant_armies;
    /// Enemy land that leads nowhere, and is too weak to keep an army busy.
    TerritorySet pockets;

    float income = 0;    ///< What we may expect to place before next attacking.
    float set_value = 0; ///< What the next set will pay, or sets do on average.
    float card_worth = 0;
    float income_scale = 1;
    float aggression = 0;
    float victory = 0; ///< For meeting the goal, over and above the position.
    /// Falls from 1 to 0 as a game drags on, so that stand-offs end.
    float patience = 1;
};

} // namespace coverdisc::risk::hard
