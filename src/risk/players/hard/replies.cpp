#include "risk/players/hard/replies.hpp"

#include "risk/rules/player.hpp"

#include <algorithm>
#include <span>

namespace coverdisc::risk::hard {
namespace {

/// One player, as attacker and as target.
struct Side {
    TerritorySet land;
    float spare = 0; ///< The units that could attack.
    float cost = 0;  ///< Of taking all its land.
    float income = 0;
    int cards = 0;
};

Side side_of(const Position& position, TerritorySet land, Outside outside, float income,
             int cards) {
    const float units = position.units_in(land);
    return {land, units - static_cast<float>(land.size()),
            cost_of_taking(units, land.size()) + outside.cost(), income, cards};
}

/// One player's attempt to take all of another's land in a turn.
class Elimination {
public:
    Elimination(const Situation& situation, const Position& position, const Side& attacker,
                const Side& target)
        : situation_(situation), w_(situation.weights.replies), units_(position.units),
          attacker_(attacker), target_(target), unused_(attacker.land), cost_(target.cost) {
        for (TerritorySet left = target.land; !left.empty();) {
            const TerritorySet part =
                TerritorySet{*left} | run_from(*left, situation.neighbours, left);
            attack(part, position.cost_of(part));
            left = left - part;
        }
    }

    /// `extra` is what the attacker places first.
    float chance(float extra) const {
        const float ratio = (force_ + extra) / (w_.margin * cost_);
        return prevails(ratio * ratio, 1);
    }

private:
    /// Each part needs an army of its own, or one that fights its way on from another part.
    void attack(TerritorySet part, float cost) {
        const TerritorySet beside = step_from(part, situation_.approaches) - target_.land;
        float army = 0;
        for (const Territory t : (beside & unused_)) {
            army += units_[t] - 1;
        }
        unused_ = unused_ - beside;
        if (army < cost) {
            army += approach(beside - attacker_.land, part, !beside.meets(attacker_.land));
        }
        force_ += std::min(army, cost) + w_.surplus * std::max(0.0F, army - cost);
    }

    /// The strongest army that could come through one of `ways`, which belong to other players.
    float approach(TerritorySet ways, TerritorySet part, bool is_needed) {
        float least_toll = w_.detour * w_.detour;
        float strongest = 0;
        TerritorySet chosen;
        for (const Territory way : ways) {
            const float toll = cost_of_taking(units_[way]);
            const TerritorySet before = situation_.approaches[way];
            const bool is_near = before.meets(attacker_.land | (target_.land - part));
            least_toll = std::min(least_toll, toll + (is_near ? 0 : w_.detour));
            for (const Territory from : (before & unused_)) {
                if (const float army = units_[from] - 1 - toll; army > strongest) {
                    strongest = army;
                    chosen = TerritorySet{from};
                }
            }
        }
        unused_ = unused_ - chosen;
        cost_ += is_needed && chosen.empty() ? least_toll : 0;
        return strongest;
    }

    const Situation& situation_;
    const Weights::Replies& w_;
    const Each<float>& units_;
    const Side& attacker_;
    const Side& target_;
    TerritorySet unused_;
    float cost_;
    float force_ = 0;
};

float chance_of_eliminating(const Situation& situation, const Position& position,
                            const Side& attacker, const Side& target) {
    constexpr float hopeless = 0.6F;
    const float has_set = chance_of_set(attacker.cards);
    const float set = has_set > 0 ? situation.weights.replies.set * situation.set_value : 0;
    if (attacker.spare + attacker.income + set < hopeless * target.cost) {
        return 0;
    }
    const Elimination attempt{situation, position, attacker, target};
    return has_set * attempt.chance(attacker.income + set) +
           (1 - has_set) * attempt.chance(attacker.income);
}

} // namespace

float worth_of_replies(const Situation& situation, const Position& position, int cards) {
    const Weights::Replies& w = situation.weights.replies;
    std::array<Side, most_players> room;
    std::size_t count = 0;
    for (const Rival& rival : situation.rivals) {
        if (const TerritorySet land = rival.land - position.mine;
            !land.empty() && !rival.is_passive) {
            room[count++] = side_of(position, land, rival.outside, rival.income, rival.cards);
        }
    }
    const std::span<const Side> rivals = std::span{room}.first(count);
    const auto chance_of_lasting = [&](const Side& target) {
        float chance = 1;
        for (const Side& attacker : rivals) {
            if (&attacker != &target) {
                chance *= 1 - chance_of_eliminating(situation, position, attacker, target);
            }
        }
        return chance;
    };
    const auto loot = [&](const Side& side) {
        return situation.rules.has_deck() ? situation.set_value * static_cast<float>(side.cards) / 3
                                          : 0;
    };
    const Side us =
        side_of(position, position.mine, situation.mine_outside, situation.income, cards);
    float worth = (chance_of_lasting(us) - 1) * (w.death * situation.victory + w.bounty * loot(us));
    for (const Side& rival : rivals) {
        if (rival.cards > 0 && situation.rules.has_deck()) {
            const float lasts = chance_of_lasting(rival);
            worth += loot(rival) *
                     (w.gift * (lasts - 1) +
                      w.prey * lasts * chance_of_eliminating(situation, position, us, rival));
        }
    }
    return worth;
}

} // namespace coverdisc::risk::hard
