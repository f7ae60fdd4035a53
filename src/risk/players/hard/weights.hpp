#pragma once

#include "risk/rules/rules.hpp"

namespace coverdisc::risk::hard {

/// What things are worth, where one unit is worth 1. All floats, so that tools/tune.cpp can treat
/// them as a list.
struct Weights {
    // Land and armies.
    float territory;
    float income;    ///< For each unit that territories pay.
    float mass;      ///< For keeping units together.
    float inland;    ///< Lost by each unit that is behind the front,
    float deeper;    ///< and for each further step.
    float trapped;   ///< Lost by each that one march could not bring out.
    float resting;   ///< Over and above the units.
    float blow;      ///< Lost by each attack, since the best of many plans is apt to be overrated.
    float horizon;   ///< How much more income matters as armies outgrow it,
    float stand_off; ///< and more again once they dwarf it.
    float behind;    ///< How much more it matters to a player who earns less than the rest.

    // Regions.
    float region;          ///< For each unit of bonus,
    float safe_region;     ///< and more if it will last the round.
    float border;          ///< How much each way in takes off.
    float prospect;        ///< For the unheld region that is most within reach,
    float other_prospects; ///< and the share of that for the rest.
    float caution;         ///< How far an army must exceed the cost of a region.
    float remoteness;      ///< How much a high cost takes off, whatever the army.

    // Threats.
    float defence;         ///< How many attackers a defender matches.
    float reinforcement;   ///< The share of an enemy's income that may arrive at one place.
    float distant_army;    ///< The share of an army that counts from further off.
    float second_army;     ///< The share that counts of all but the largest.
    float breakthrough;    ///< The share that counts of what would get past the front.
    float aggression;      ///< How likely a region is to be attacked,
    float duel_aggression; ///< and how much more with few enemies.
    float conspicuous;     ///< How much more, as we grow stronger than the rest.
    float distraction;     ///< What is taken off an army that has other players to attack.
    float lost_territory;
    float lost_unit;
    float death; ///< For the risk of being wiped out.

    // Enemies.
    float spite;        ///< What an enemy's loss is worth, shared among them,
    float spite_ahead;  ///< more as we outgrow them,
    float spite_always; ///< and whatever their number.
    float envy;         ///< How much of it goes to the strongest.
    float enemy_territory;
    float enemy_mass; ///< For breaking up a large army.
    float enemy_region;
    float pressure; ///< The share of that undone by an army poised to break in.
    float enemy_prospect;
    float elimination;

    /// Those with `growth` are shares of what the next set will pay.
    struct Cards {
        float card;
        float card_growth;
        float kept_set; ///< What a trade must gain.
        float kept_set_growth;
        float next_card; ///< For having an easy capture ready.
        float threat;    ///< The share of an enemy's likely set that may arrive at one place.
        float loot;      ///< For each card taken from a beaten player.
        float cash_in;   ///< For taking enough to trade at once.
        float prey;      ///< For being able to take a hand next turn.
        float gift;      ///< Lost by leaving one for someone else.
        float bounty;    ///< How much our own hand adds to `death`.
        float inflation; ///< How fast rich sets make income matter less.
        float hand;      ///< How much more a card is worth for each that we hold.
    } cards;

    /// For wiping out a player in the coming round.
    struct Replies {
        float margin;  ///< How far a force must exceed the cost, for an even chance.
        float surplus; ///< The share that counts of an army too large for what it is beside.
        float detour;  ///< The cost of land on the way that is not looked at.
        float set;     ///< What a set will pay by then, as a share of what it does now.
        float death;   ///< The share of a victory that we lose by it,
        float bounty;  ///< and of what our cards would pay.
        float gift;    ///< The share of a rival's cards that we lose if another takes them,
        float prey;    ///< and gain if they are left for us.
    } replies;
};

/// A duel has its own, since with two players left all that one loses the other gains.
Weights weights_for(const Rules& rules, bool is_duel);

} // namespace coverdisc::risk::hard
