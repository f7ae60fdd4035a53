// The numbers here are written by tools/tune.cpp.

#include "risk/players/hard/weights.hpp"

namespace coverdisc::risk::hard {
namespace {

constexpr Weights original{
    .territory = 0.400F,
    .income = 1.000F,
    .mass = 0.120F,
    .inland = 0.120F,
    .deeper = 0.060F,
    .trapped = 0.250F,
    .resting = 0.300F,
    .region = 1.800F,
    .safe_region = 2.600F,
    .border = 0.100F,
    .prospect = 2.200F,
    .other_prospects = 0.300F,
    .caution = 1.000F,
    .remoteness = 0.030F,
    .defence = 1.100F,
    .reinforcement = 0.700F,
    .distant_army = 0.600F,
    .second_army = 0.200F,
    .breakthrough = 0.600F,
    .aggression = 0.600F,
    .duel_aggression = 0.300F,
    .lost_territory = 0.600F,
    .lost_unit = 0.150F,
    .death = 10.000F,
    .spite = 0.550F,
    .spite_ahead = 0.400F,
    .spite_always = 0.030F,
    .envy = 0.500F,
    .enemy_territory = 0.500F,
    .enemy_region = 3.000F,
    .enemy_prospect = 1.200F,
    .elimination = 3.000F,
    .cards = {
        .card = 1.400F,
        .card_growth = 0.160F,
        .kept_set = 2.000F,
        .kept_set_growth = 0.100F,
        .next_card = 0.200F,
        .threat = 0.500F,
        .loot = 1.000F,
        .cash_in = 0.300F,
        .prey = 0.200F,
        .gift = 0.100F,
        .bounty = 0.500F,
        .inflation = 0.010F,
    },
};

constexpr Weights board{
    .territory = 0.500F,
    .income = 1.400F,
    .mass = 0.120F,
    .inland = 0.100F,
    .deeper = 0.060F,
    .trapped = 0.100F,
    .resting = 0.300F,
    .region = 1.600F,
    .safe_region = 2.600F,
    .border = 0.100F,
    .prospect = 2.000F,
    .other_prospects = 0.300F,
    .caution = 1.000F,
    .remoteness = 0.030F,
    .defence = 1.100F,
    .reinforcement = 0.600F,
    .distant_army = 0.600F,
    .second_army = 0.200F,
    .breakthrough = 0.600F,
    .aggression = 0.600F,
    .duel_aggression = 0.300F,
    .lost_territory = 0.700F,
    .lost_unit = 0.150F,
    .death = 10.000F,
    .spite = 0.550F,
    .spite_ahead = 0.400F,
    .spite_always = 0.030F,
    .envy = 0.500F,
    .enemy_territory = 0.700F,
    .enemy_region = 2.800F,
    .enemy_prospect = 1.100F,
    .elimination = 3.000F,
    .cards = {
        .card = 1.500F,
        .card_growth = 0.330F,
        .kept_set = 2.000F,
        .kept_set_growth = 0.450F,
        .next_card = 0.200F,
        .threat = 0.600F,
        .loot = 1.000F,
        .cash_in = 0.300F,
        .prey = 0.200F,
        .gift = 0.150F,
        .bounty = 1.000F,
        .inflation = 0.015F,
    },
};

} // namespace

Weights weights_for(const Rules& rules) {
    Weights weights = rules.income == Income::resting ? original : board;
    weights.cards = (rules.cards == CardScheme::escalating ? board : original).cards;
    return weights;
}

} // namespace coverdisc::risk::hard
