#include "risk/players/hard/judge.hpp"

#include "risk/players/hard/prizes.hpp"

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
class Judge {
public:
    Judge(const Outlook& outlook, const Position& position, const Dangers& dangers)
        : outlook_(outlook), w_(outlook.weights), position_(position), mine_(position.mine),
          units_(position.units), menace_(dangers.largest_army()) {}

    float verdict() {
        // In this order, since each part notes things for those after it.
        float worth = armies();
        worth += rivals();
        return worth + cards();
    }

private:
    float armies() {
        float squares = 0;
        float opening = 0;
        TerritorySet front = outlook_.frontier & mine_;
        TerritorySet reserves;
        for (const Territory t : mine_) {
            const float spare = units_[t] - 1;
            total_ += units_[t];
            squares += spare * spare;
            const TerritorySet foes = outlook_.neighbours[t] - mine_;
            if (spare > 1 && !foes.empty()) {
                largest_ = std::max(largest_, spare);
                opening = std::max(opening, prevails(spare, weakest_of(foes) + 1));
            }
            if (!(foes - outlook_.pockets).empty()) {
                front.add(t);
            } else if (spare > 0) {
                reserves.add(t);
            }
        }
        // Between what is paid now, and what another territory or two would bring.
        const int territories = mine_.size() + outlook_.mine_outside.territories;
        const int whole_thirds = territories / 3;
        const float pay = std::max(
            3.0F, (static_cast<float>(whole_thirds) + static_cast<float>(territories) / 3) / 2);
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
                rate = outlook_.patience / 2; // They can never reach the front.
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
        for (const Rival& rival : outlook_.rivals) {
            const TerritorySet land = rival.land - mine_;
            const int loot = outlook_.rules.has_deck() ? rival.cards : 0;
            const float hand = outlook_.card_worth * static_cast<float>(loot);
            if (land.empty() && rival.outside.empty()) {
                worth += w_.elimination + w_.cards.loot * hand;
                looted_ += loot;
                continue;
            }
            const float units = position_.units_in(land);
            worth -=
                rival.spite * (units + outlook_.income_scale * w_.enemy_territory * size_of(land));
            const float cost = units + 2 * size_of(land) + cost_to_wipe_out(rival.outside);
            worth += hand * (w_.cards.prey * prevails(largest_ + outlook_.income, cost) -
                             w_.cards.gift * prevails(rival.hunter, cost));
        }
        return worth;
    }

    /// A hand is also a price on its holder's head.
    float cards() const {
        const bool earns_one = outlook_.has_captured || mine_ != outlook_.now.mine;
        const bool cashes_in = looted_ > 0 && position_.cards + looted_ > full_hand;
        const int held = (cashes_in ? 2 : position_.cards + looted_) + (earns_one ? 1 : 0);
        const float bounty =
            outlook_.rules.has_deck() ? outlook_.card_worth * static_cast<float>(held) : 0;
        const float danger = prevails(menace_, total_ + 2 * size_of(mine_) +
                                                   cost_to_wipe_out(outlook_.mine_outside));
        return (earns_one ? outlook_.card_worth : 0) +
               (cashes_in ? w_.cards.cash_in * outlook_.set_value : 0) -
               danger * (w_.death + w_.cards.bounty * bounty);
    }

    const Outlook& outlook_;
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

bool is_won(const Outlook& outlook, const Position& position) {
    const Quest& quest = outlook.quest;
    if (position.mine == outlook.everywhere && !outlook.has_enemies_outside) {
        return true;
    }
    if (quest.count > 0) {
        return position.garrisons(quest.garrison) >= quest.count;
    }
    return !quest.land.empty() && (quest.land - position.mine).empty() && quest.we_lack.empty();
}

float judge(const Outlook& outlook, const Position& position) {
    const Dangers dangers{outlook, position};
    return Judge{outlook, position, dangers}.verdict() - dangers.expected_loss() +
           worth_of_regions(outlook, position, dangers) +
           worth_of_quest(outlook, position, dangers) +
           (is_won(outlook, position) ? outlook.victory : 0);
}

} // namespace coverdisc::risk::hard
