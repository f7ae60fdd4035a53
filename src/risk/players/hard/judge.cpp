#include "risk/players/hard/judge.hpp"

#include "risk/players/hard/battle.hpp"

#include <algorithm>
#include <cmath>

namespace coverdisc::risk::hard {
namespace {

/// A smooth guess at whether one force will overcome another: a half, if they are equal.
float prevails(float force, float against) {
    const float cubed = force * force * force;
    return cubed / (cubed + against * against * against);
}

float size_of(TerritorySet set) {
    return static_cast<float>(set.size());
}

class Judge {
public:
    Judge(const Outlook& outlook, const Position& position)
        : outlook_(outlook), w_(outlook.weights), mine_(position.mine), units_(position.units),
          cards_(position.cards) {}

    float verdict() {
        // In this order, since each part notes things for those after it.
        float worth = armies();
        worth -= threats();
        worth += regions();
        worth += rivals();
        return worth + cards() + quest();
    }

private:
    float armies() {
        float squares = 0;
        float opening = 0;
        TerritorySet front;
        TerritorySet reserves;
        for (const Territory t : mine_) {
            const float spare = units_[t] - 1;
            total_ += units_[t];
            squares += spare * spare;
            const TerritorySet foes = outlook_.neighbours[t] - mine_;
            if (!foes.empty()) {
                front.add(t);
                largest_ = std::max(largest_, spare);
                opening = std::max(opening, spare > 1 ? prevails(spare, weakest_of(foes) + 1) : 0);
            } else if (spare > 0) {
                reserves.add(t);
            }
        }
        // Between what is paid now, and what another territory or two would bring.
        const int whole_thirds = mine_.size() / 3;
        const float pay =
            std::max(3.0F, (static_cast<float>(whole_thirds) + size_of(mine_) / 3) / 2);
        return total_ + w_.mass * std::sqrt(squares) - idleness(front, reserves) +
               outlook_.income_scale * (w_.territory * size_of(mine_) + w_.income * pay) +
               w_.cards.next_card * outlook_.card_worth * opening;
    }

    float weakest_of(TerritorySet territories) const {
        float weakest = units_[*territories];
        for (const Territory t : territories) {
            weakest = std::min(weakest, units_[t]);
        }
        return weakest;
    }

    /// What units lose by standing behind the front.
    float idleness(TerritorySet front, TerritorySet reserves) const {
        if (front.empty()) {
            return 0;
        }
        const Fortifying fortifying = outlook_.rules.fortifying;
        float loss = 0;
        float rate = w_.inland;
        TerritorySet behind = mine_ - front;
        for (TerritorySet layer = front; reserves.meets(behind); behind = behind - layer) {
            layer = step_from(layer, outlook_.approaches) & behind;
            if (layer.empty()) {
                layer = behind;
                rate = outlook_.patience; // They can never reach an enemy.
            }
            for (const Territory t : layer& reserves) {
                const float spare = units_[t] - 1;
                const float stuck = fortifying == Fortifying::seven ? spare - longest_march : 0;
                loss += rate * spare + w_.trapped * std::max(0.0F, stuck);
            }
            rate += fortifying == Fortifying::chain ? 0 : w_.deeper * (1 - rate);
        }
        return loss;
    }

    float army_against(Territory t) const {
        float strongest = 0;
        float largest = 0;
        float all = 0;
        for (const Territory from : outlook_.approaches[t] - mine_) {
            const float spare = units_[from] - 1;
            const Backing& backing = outlook_.backing[from];
            const float distant =
                mine_.has(backing.army) ? 0 : units_[backing.army] + backing.change;
            strongest = std::max({strongest, w_.distant_army * distant,
                                  spare + outlook_.rivals[outlook_.rival_at[from]].reinforcement});
            largest = std::max(largest, spare);
            all += spare;
        }
        return strongest + w_.second_army * (all - largest);
    }

    /// What we stand to lose before our next turn, regions apart.
    float threats() {
        float loss = 0;
        for (const Territory t : mine_) {
            if ((outlook_.approaches[t] - mine_).empty()) {
                continue;
            }
            const float army = army_against(t);
            menace_ = std::max(menace_, army);
            threat_[t] = std::max(threat_[t], army);
            loss += prevails(army, w_.defence * units_[t]) *
                    (w_.lost_territory + w_.lost_unit * units_[t]);
            if (const float through = w_.breakthrough * (army - cost_of_taking(units_[t]));
                through > 0) {
                for (const Territory next : outlook_.neighbours[t] & mine_) {
                    threat_[next] = std::max(threat_[next], through);
                }
            }
        }
        return loss;
    }

    float chance_of_holding(TerritorySet land) const {
        float chance = 1;
        for (const Territory t : land) {
            if (threat_[t] > 0) {
                chance *= 1 - outlook_.aggression * prevails(threat_[t], w_.defence * units_[t]);
            }
        }
        return chance;
    }

    /// From 0 to 1: how well placed we are to take the territories that we lack.
    float prospect_of(TerritorySet missing) const {
        if (missing.empty()) {
            return 1;
        }
        float cost = 0;
        TerritorySet beside;
        for (const Territory t : missing) {
            cost += cost_of_taking(units_[t]);
            beside |= outlook_.approaches[t];
        }
        float force = beside.meets(mine_) ? outlook_.income + 1 : 0;
        for (const Territory t : beside& mine_) {
            force += units_[t] - 1;
        }
        cost *= w_.caution;
        return force * force / ((force * force + cost * cost) * (1 + w_.remoteness * cost));
    }

    float chance_of_breaking(TerritorySet land) const {
        float chance = 0;
        for (const Territory to : land) {
            for (const Territory from : outlook_.approaches[to] & mine_) {
                chance = std::max(chance, prevails(units_[from] - 1, units_[to] + 1));
            }
        }
        return chance;
    }

    float worth_to_rival(const Prize& prize) const {
        const Rival& rival = outlook_.rivals[prize.keenest];
        const TerritorySet held = (prize.land & rival.land) - mine_;
        if (held == prize.land) {
            return rival.spite * w_.enemy_region * prize.bonus *
                   (1 - w_.pressure * chance_of_breaking(held));
        }
        float force = 0;
        float cost = 0;
        for (const Territory t : held) {
            force += units_[t];
        }
        for (const Territory t : prize.land - held) {
            cost += units_[t] + 1;
        }
        return rival.spite * w_.enemy_prospect * prize.bonus * prevails(force, cost);
    }

    float regions() const {
        float worth = 0;
        float best_prospect = 0;
        float prospects = 0;
        for (const Prize& prize : outlook_.prizes) {
            const TerritorySet missing = prize.land - mine_;
            if (missing.empty()) {
                worth += prize.worth * (w_.region + w_.safe_region * chance_of_holding(prize.land));
                continue;
            }
            const float prospect = prize.worth * prospect_of(missing);
            best_prospect = std::max(best_prospect, prospect);
            prospects += prospect;
            worth -= worth_to_rival(prize);
        }
        return worth +
               w_.prospect * (best_prospect + w_.other_prospects * (prospects - best_prospect));
    }

    float rivals() {
        float worth = 0;
        for (const Rival& rival : outlook_.rivals) {
            const TerritorySet land = rival.land - mine_;
            const int loot = outlook_.rules.has_deck() ? rival.cards : 0;
            const float hand = outlook_.card_worth * static_cast<float>(loot);
            if (land.empty()) {
                worth += w_.elimination + w_.cards.loot * hand;
                looted_ += loot;
                continue;
            }
            float units = 0;
            for (const Territory t : land) {
                units += units_[t];
            }
            worth -=
                rival.spite * (units + outlook_.income_scale * w_.enemy_territory * size_of(land));
            const float cost = units + 2 * size_of(land);
            worth += hand * (w_.cards.prey * prevails(largest_ + outlook_.income, cost) -
                             w_.cards.gift * prevails(rival.hunter, cost));
        }
        return worth;
    }

    /// A hand is also a price on its holder's head.
    float cards() const {
        const bool earns_one = outlook_.has_captured || mine_ != outlook_.now.mine;
        const bool cashes_in = looted_ > 0 && cards_ + looted_ > full_hand;
        const int held = (cashes_in ? 2 : cards_ + looted_) + (earns_one ? 1 : 0);
        const float bounty =
            outlook_.rules.has_deck() ? outlook_.card_worth * static_cast<float>(held) : 0;
        const float danger = prevails(menace_, total_ + 2 * size_of(mine_));
        return (earns_one ? outlook_.card_worth : 0) +
               (cashes_in ? w_.cards.cash_in * outlook_.set_value : 0) -
               danger * (w_.death + w_.cards.bounty * bounty);
    }

    float quest() const {
        constexpr float territory = 1;
        constexpr float closing_in = 0.4F;
        const Quest& quest = outlook_.quest;
        if (quest.land.empty()) {
            return territory * static_cast<float>(std::min(mine_.size(), quest.count));
        }
        float worth = closing_in * outlook_.victory * prospect_of(quest.land - mine_);
        for (const Territory t : quest.land& mine_) {
            worth += territory * (1 + chance_of_holding(TerritorySet{t}));
        }
        return worth;
    }

    const Outlook& outlook_;
    const Weights& w_;
    TerritorySet mine_;
    const Each<float>& units_;
    int cards_;

    float total_ = 0;
    float largest_ = 0; ///< Our largest army on the front.
    float menace_ = 0;  ///< The largest against us.
    Each<float> threat_;
    int looted_ = 0;
};

} // namespace

bool is_won(const Outlook& outlook, const Position& position) {
    const Quest& quest = outlook.quest;
    if (quest.count == 0 || position.mine == outlook.everywhere) {
        return ((quest.land.empty() ? outlook.everywhere : quest.land) - position.mine).empty();
    }
    int garrisons = 0;
    for (const Territory t : position.mine) {
        garrisons += position.units[t] >= static_cast<float>(quest.garrison) ? 1 : 0;
    }
    return garrisons >= quest.count;
}

float judge(const Outlook& outlook, const Position& position) {
    return Judge{outlook, position}.verdict() + (is_won(outlook, position) ? outlook.victory : 0);
}

} // namespace coverdisc::risk::hard
