#include "risk/players/hard/evaluation.hpp"

#include "risk/players/hard/region_values.hpp"
#include "risk/players/hard/replies.hpp"

#include <algorithm>
#include <cmath>

namespace coverdisc::risk::hard {
namespace {

float size_of(TerritorySet set) {
    return static_cast<float>(set.size());
}

float cost_to_wipe_out(Outside land) {
    return land.units + 2 * static_cast<float>(land.territories);
}

/// Weighs up armies, land, rivals and cards.
class Evaluator {
public:
    Evaluator(const Situation& situation, const Position& position, const Dangers& dangers)
        : situation_(situation), w_(situation.weights), position_(position), mine_(position.mine),
          units_(position.units), menace_(dangers.largest_army()) {}

    float total() {
        // In this order, since each part notes things for those after it.
        float worth = armies();
        worth += rivals();
        return worth + cards();
    }

private:
    float armies() {
        float squares = 0;
        float opening = 0;
        TerritorySet front = situation_.frontier & mine_;
        TerritorySet reserves;
        for (const Territory t : mine_) {
            const float spare = units_[t] - 1;
            total_ += units_[t];
            squares += spare * spare;
            const TerritorySet foes = situation_.neighbours[t] - mine_;
            if (spare > 1 && !foes.empty()) {
                largest_ = std::max(largest_, spare);
                opening = std::max(opening, prevails(spare, weakest_of(foes) + 1));
            }
            if (!(foes - situation_.pockets).empty()) {
                front.add(t);
            } else if (spare > 0) {
                reserves.add(t);
            }
        }
        // Between what is paid now, and what another territory or two would bring.
        const int territories = mine_.size() + situation_.mine_outside.territories;
        const int whole_thirds = territories / 3;
        const float pay = std::max(
            3.0F, (static_cast<float>(whole_thirds) + static_cast<float>(territories) / 3) / 2);
        return total_ + w_.mass * std::sqrt(squares) - idleness(front, reserves) +
               situation_.income_scale * (w_.territory * size_of(mine_) + w_.income * pay) +
               w_.cards.next_card * situation_.card_worth * opening;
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
        const Fortifying fortifying = situation_.rules.fortifying;
        float loss = 0;
        float rate = w_.inland;
        TerritorySet behind = mine_ - front;
        for (TerritorySet layer = front; reserves.meets(behind); behind = behind - layer) {
            layer = step_from(layer, situation_.approaches) & behind;
            if (layer.empty()) {
                layer = behind;
                rate = situation_.patience / 2; // They can never reach the front.
            }
            for (const Territory t : (layer & reserves)) {
                const float spare = units_[t] - 1;
                const float stuck = fortifying == Fortifying::seven ? spare - longest_march : 0;
                loss += rate * spare + w_.trapped * std::max(0.0F, stuck);
            }
            rate += fortifying == Fortifying::chain ? 0 : w_.deeper * (1 - rate);
        }
        return loss;
    }

    float rivals() {
        float worth = 0;
        for (const Rival& rival : situation_.rivals) {
            const TerritorySet land = rival.land - mine_;
            const int loot = situation_.rules.has_deck() ? rival.cards : 0;
            const float hand = situation_.card_worth * static_cast<float>(loot);
            if (land.empty() && rival.outside.empty()) {
                worth += (rival.is_passive ? 0 : w_.elimination) + w_.cards.loot * hand;
                looted_ += loot;
                continue;
            }
            float units = 0;
            float largest = 0;
            for (const Territory t : land) {
                units += units_[t];
                largest = std::max(largest, units_[t]);
            }
            worth -= rival.spite * (units + w_.enemy_mass * largest +
                                    situation_.income_scale * w_.enemy_territory * size_of(land));
            const float cost = units + 2 * size_of(land) + cost_to_wipe_out(rival.outside);
            worth += hand * (w_.cards.prey * prevails(largest_ + situation_.income, cost) -
                             w_.cards.gift * prevails(rival.hunter, cost));
        }
        return worth;
    }

    /// A hand is also a price on its holder's head.
    float cards() const {
        const bool earns_one = situation_.has_captured || mine_ != situation_.now.mine;
        const bool cashes_in = looted_ > 0 && position_.cards + looted_ > full_hand;
        const int held = (cashes_in ? 2 : position_.cards + looted_) + (earns_one ? 1 : 0);
        const float bounty =
            situation_.rules.has_deck() ? situation_.card_worth * static_cast<float>(held) : 0;
        const float danger = prevails(menace_, total_ + 2 * size_of(mine_) +
                                                   cost_to_wipe_out(situation_.mine_outside));
        return (earns_one ? situation_.card_worth : 0) +
               (cashes_in ? w_.cards.cash_in * situation_.set_value : 0) -
               danger * (w_.death + w_.cards.bounty * bounty) +
               worth_of_replies(situation_, position_, held);
    }

    const Situation& situation_;
    const Weights& w_;
    const Position& position_;
    TerritorySet mine_;
    const Each<float>& units_;
    float menace_;

    float total_ = 0;
    float largest_ = 0; ///< Our largest army on the front.
    int looted_ = 0;
};

} // namespace

bool is_won(const Situation& situation, const Position& position) {
    const WinCondition& goal = situation.goal;
    if ((position.mine | situation.passive) == situation.everywhere &&
        !situation.has_enemies_outside) {
        return true;
    }
    if (goal.count > 0) {
        return position.garrisons(goal.garrison) >= goal.count;
    }
    return !goal.land.empty() && (goal.land - position.mine).empty() && goal.we_lack.empty();
}

namespace {

float chance_of_victory(const Situation& situation, const Position& position,
                        const Dangers& dangers) {
    if (!is_won(situation, position)) {
        return 0;
    }
    return situation.goal.must_be_held ? dangers.chance_of_holding(situation.goal.land) : 1;
}

} // namespace

float evaluate(const Situation& situation, const Position& position) {
    const Dangers dangers{situation, position};
    return Evaluator{situation, position, dangers}.total() - dangers.expected_loss() +
           worth_of_regions(situation, position, dangers) +
           worth_of_goal(situation, position, dangers) +
           situation.victory * chance_of_victory(situation, position, dangers);
}

} // namespace coverdisc::risk::hard
