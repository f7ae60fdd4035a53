#include "risk/players/hard/prizes.hpp"

#include <algorithm>

namespace coverdisc::risk::hard {
namespace {

/// From 0 to 1: how well placed we are to take what we lack of `land`, and of its part outside.
float prospect_of(const Outlook& outlook, const Position& position, TerritorySet land,
                  Outside we_lack) {
    const TerritorySet missing = land - position.mine;
    if (missing.empty() && we_lack.empty()) {
        return 1;
    }
    TerritorySet beside = step_from(missing, outlook.approaches) & position.mine;
    if (!we_lack.empty()) {
        beside |= land & position.mine;
    }
    if (beside.empty()) {
        return 0;
    }
    const float force =
        outlook.income + 1 + position.units_in(beside) - static_cast<float>(beside.size());
    const float cost = outlook.weights.caution * (position.cost_of(missing) + we_lack.cost());
    return force * force /
           ((force * force + cost * cost) * (1 + outlook.weights.remoteness * cost));
}

float chance_of_breaking(const Outlook& outlook, const Position& position, TerritorySet land) {
    float chance = 0;
    for (const Territory to : land) {
        for (const Territory from : (outlook.approaches[to] & position.mine)) {
            chance = std::max(chance, prevails(position.units[from] - 1, position.units[to] + 1));
        }
    }
    return chance;
}

float worth_to_rival(const Outlook& outlook, const Position& position, const Prize& prize) {
    const Weights& w = outlook.weights;
    const Rival& rival = outlook.rivals[prize.keenest];
    const TerritorySet held = (prize.land & rival.land) - position.mine;
    const TerritorySet missing = prize.land - held;
    if (missing.empty() && prize.keenest_lacks.empty()) {
        return rival.spite * w.enemy_region * prize.bonus *
               (1 - w.pressure * chance_of_breaking(outlook, position, held));
    }
    const float cost = position.units_in(missing) + prize.keenest_lacks.units +
                       static_cast<float>(missing.size() + prize.keenest_lacks.territories);
    return rival.spite * w.enemy_prospect * prize.bonus *
           prevails(position.units_in(held) + prize.keenest_has.units, cost);
}

/// From 0 to 1: how nearly the capitals that we hold are all that keeps some rival from winning.
float peril(const Outlook& outlook, const Position& position) {
    const TerritorySet others = outlook.quest.land - position.mine;
    int most = 0;
    for (const Rival& rival : outlook.rivals) {
        most = std::max(most, (others & rival.land).size());
    }
    const float share =
        static_cast<float>(most) / static_cast<float>(outlook.quest.land.size() - 1);
    return share * share * share;
}

} // namespace

float worth_of_regions(const Outlook& outlook, const Position& position, const Dangers& dangers) {
    const Weights& w = outlook.weights;
    float worth = 0;
    float best_prospect = 0;
    float prospects = 0;
    for (const Prize& prize : outlook.prizes) {
        if ((prize.land - position.mine).empty() && prize.we_lack.empty()) {
            worth +=
                prize.worth * (w.region + w.safe_region * dangers.chance_of_holding(prize.land));
            continue;
        }
        const float prospect =
            prize.worth * prospect_of(outlook, position, prize.land, prize.we_lack);
        best_prospect = std::max(best_prospect, prospect);
        prospects += prospect;
        worth -= worth_to_rival(outlook, position, prize);
    }
    return worth + w.prospect * (best_prospect + w.other_prospects * (prospects - best_prospect));
}

float worth_of_quest(const Outlook& outlook, const Position& position, const Dangers& dangers) {
    constexpr float territory = 0.4F;
    constexpr float closing_in = 0.2F;
    constexpr float guarding = 0.5F;
    const Quest& quest = outlook.quest;
    if (quest.land.empty()) {
        return territory * static_cast<float>(std::min(position.mine.size(), quest.count));
    }
    const TerritorySet held = quest.land & position.mine;
    float worth =
        closing_in * outlook.victory * prospect_of(outlook, position, quest.land, quest.we_lack);
    for (const Territory t : held) {
        worth += territory * (1 + dangers.chance_of_holding(TerritorySet{t}));
    }
    if (outlook.rules.goal == Goal::capitals) {
        const float safety = held.empty() ? 0 : dangers.chance_of_holding(held);
        worth -= guarding * outlook.victory * peril(outlook, position) * (1 - safety);
    }
    return worth;
}

} // namespace coverdisc::risk::hard
