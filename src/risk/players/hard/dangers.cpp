#include "risk/players/hard/dangers.hpp"

#include <algorithm>

namespace coverdisc::risk::hard {

Dangers::Dangers(const Situation& situation, const Position& position)
    : situation_(situation), position_(position) {
    const Weights& w = situation.weights;
    for (const Territory t : position.mine) {
        if ((situation.approaches[t] - position.mine).empty()) {
            continue;
        }
        const float army = army_against(t);
        const float units = position.units[t];
        largest_army_ = std::max(largest_army_, army);
        threat_[t] = std::max(threat_[t], army);
        expected_loss_ +=
            prevails(army, w.defence * units) * (w.lost_territory + w.lost_unit * units);
        if (const float through = w.breakthrough * (army - cost_of_taking(units)); through > 0) {
            for (const Territory next : (situation.neighbours[t] & position.mine)) {
                threat_[next] = std::max(threat_[next], through);
            }
        }
    }
}

float Dangers::chance_of_holding(TerritorySet land) const {
    float chance = 1;
    for (const Territory t : land) {
        if (threat_[t] > 0) {
            const float defence = situation_.weights.defence * position_.units[t];
            chance *= 1 - situation_.aggression * prevails(threat_[t], defence);
        }
    }
    return chance;
}

float Dangers::army_against(Territory t) const {
    const auto& [mine, units, cards] = position_;
    float strongest = 0;
    float largest = 0;
    float all = 0;
    for (const Territory from : situation_.approaches[t] - mine) {
        const float spare = situation_.passive.has(from) ? 0 : units[from] - 1;
        const Rival& rival = situation_.rivals[situation_.rival_at[from]];
        const bool has_others = !(situation_.neighbours[from] - mine - rival.land).empty();
        const float near =
            (spare + rival.reinforcement) / (1 + (has_others ? situation_.weights.distraction : 0));
        const DistantArmy& far_army = situation_.distant_armies[from];
        const float distant = mine.has(far_army.army) ? 0 : units[far_army.army] + far_army.change;
        strongest = std::max({strongest, near, situation_.weights.distant_army * distant});
        largest = std::max(largest, spare);
        all += spare;
    }
    return strongest + situation_.weights.second_army * (all - largest);
}

} // namespace coverdisc::risk::hard
