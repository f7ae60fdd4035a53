#include "risk/players/hard/region_values.hpp"

#include <algorithm>

namespace coverdisc::risk::hard {
namespace {

/// From 0 to 1: how well placed we are to take what we lack of `land`, and of its part outside.
float prospect_of(const Situation& situation, const Position& position, TerritorySet land,
                  Outside we_lack) {
    const TerritorySet missing = land - position.mine;
    if (missing.empty() && we_lack.empty()) {
        return 1;
    }
    TerritorySet beside = step_from(missing, situation.approaches) & position.mine;
    if (!we_lack.empty()) {
        beside |= land & position.mine;
    }
    if (beside.empty()) {
        return 0;
    }
    const float force =
        situation.income + 1 + position.units_in(beside) - static_cast<float>(beside.size());
    const float cost = situation.weights.caution * (position.cost_of(missing) + we_lack.cost());
    return force * force /
           ((force * force + cost * cost) * (1 + situation.weights.remoteness * cost));
}

float chance_of_breaking(const Situation& situation, const Position& position, TerritorySet land) {
    float chance = 0;
    for (const Territory to : land) {
        for (const Territory from : (situation.approaches[to] & position.mine)) {
            chance = std::max(chance, prevails(position.units[from] - 1, position.units[to] + 1));
        }
    }
    return chance;
}

float worth_to_rival(const Situation& situation, const Position& position,
                     const RegionValue& value) {
    const Weights& w = situation.weights;
    const Rival& rival = situation.rivals[value.contender];
    const TerritorySet held = (value.land & rival.land) - position.mine;
    const TerritorySet missing = value.land - held;
    if (missing.empty() && value.contender_lacks.empty()) {
        return rival.spite * w.enemy_region * value.bonus *
               (1 - w.pressure * chance_of_breaking(situation, position, held));
    }
    const float cost = position.units_in(missing) + value.contender_lacks.units +
                       static_cast<float>(missing.size() + value.contender_lacks.territories);
    return rival.spite * w.enemy_prospect * value.bonus *
           prevails(position.units_in(held) + value.contender_has.units, cost);
}

/// From 0 to 1: how nearly the capitals that we hold are all that keeps some rival from winning.
float peril(const Situation& situation, const Position& position) {
    const TerritorySet others = situation.goal.land - position.mine;
    int most = 0;
    for (const Rival& rival : situation.rivals) {
        most = std::max(most, (others & rival.land).size());
    }
    const float share =
        static_cast<float>(most) / static_cast<float>(situation.goal.land.size() - 1);
    return share * share * share;
}

} // namespace

float worth_of_regions(const Situation& situation, const Position& position,
                       const Dangers& dangers) {
    const Weights& w = situation.weights;
    float worth = 0;
    float best_prospect = 0;
    float prospects = 0;
    for (const RegionValue& value : situation.regions) {
        if ((value.land - position.mine).empty() && value.we_lack.empty()) {
            worth +=
                value.worth * (w.region + w.safe_region * dangers.chance_of_holding(value.land));
            continue;
        }
        const float prospect =
            value.worth * prospect_of(situation, position, value.land, value.we_lack);
        best_prospect = std::max(best_prospect, prospect);
        prospects += prospect;
        worth -= worth_to_rival(situation, position, value);
    }
    return worth + w.prospect * (best_prospect + w.other_prospects * (prospects - best_prospect));
}

float worth_of_goal(const Situation& situation, const Position& position, const Dangers& dangers) {
    constexpr float territory = 0.4F;
    constexpr float closing_in = 0.2F;
    constexpr float guarding = 0.5F;
    const WinCondition& goal = situation.goal;
    if (goal.land.empty()) {
        return territory * static_cast<float>(std::min(position.mine.size(), goal.count));
    }
    const TerritorySet held = goal.land & position.mine;
    float worth =
        closing_in * situation.victory * prospect_of(situation, position, goal.land, goal.we_lack);
    for (const Territory t : held) {
        worth += territory * (1 + dangers.chance_of_holding(TerritorySet{t}));
    }
    if (situation.rules.goal == Goal::capitals) {
        const float safety = held.empty() ? 0 : dangers.chance_of_holding(held);
        worth -= guarding * situation.victory * peril(situation, position) * (1 - safety);
    }
    return worth;
}

} // namespace coverdisc::risk::hard
