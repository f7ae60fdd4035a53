#include "risk/players/hard/plan.hpp"

#include "risk/players/hard/battle.hpp"
#include "risk/players/hard/judge.hpp"

#include <algorithm>

namespace coverdisc::risk::hard {

Plan::Plan(const Outlook& outlook, const Position& start, const Each<int>& placed)
    : outlook_(&outlook), placed_(placed), end_(start) {
    for (const Territory t : start.mine) {
        end_.units[t] += static_cast<float>(placed[t]);
    }
    worth_of_end_ = judge(outlook, end_);
}

bool Plan::strike(const Blow& blow) {
    constexpr float hopeless = 0.05F;
    constexpr float as_good_as_sure = 0.985F;
    const Forecast battle = forecast({end_.units[blow.from] - 1, variance_[blow.from]},
                                     static_cast<int>(end_.units[blow.to]));
    if (battle.chance < hopeless) {
        return false;
    }
    float worth_of_failure = worth_of_end_ - end_.units[blow.to];
    if (battle.chance < as_good_as_sure) {
        end_.units[blow.from] = 1 + battle.attackers_left;
        end_.units[blow.to] = battle.defenders_left;
        worth_of_failure = judge(*outlook_, end_);
    }
    worth_so_far_ += chance_ * ((1 - battle.chance) * worth_of_failure -
                                outlook_->patience * outlook_->weights.blow);
    chance_ *= battle.chance;

    blows_[length_++] = blow;
    end_.mine.add(blow.to);
    end_.units[blow.to] = battle.survivors.mean;
    variance_[blow.to] = battle.survivors.variance;
    share_out(blow.advance);
    return true;
}

void Plan::hold_back(float advance) {
    blows_[length_ - 1].advance = advance;
    share_out(advance);
}

/// Starts with all the survivors in the territory that they took.
void Plan::share_out(float advance) {
    const Blow& blow = blows_[length_ - 1];
    const float survivors = end_.units[blow.to];
    const float moved =
        std::max(advance * survivors, std::min<float>(survivors, most_attacking_dice));
    end_.units[blow.to] = moved;
    end_.units[blow.from] = 1 + survivors - moved;
    variance_[blow.from] = variance_[blow.to] * (1 - advance) * (1 - advance);
    variance_[blow.to] *= advance * advance;
    worth_of_end_ = judge(*outlook_, end_);
}

Plan Plan::followed_by(std::span<const Blow> more) const {
    Plan best = *this;
    Plan longer = *this;
    for (const Blow& blow : more) {
        if (!longer.strike(blow)) {
            break;
        }
        keep_better(best, longer);
    }
    return best;
}

} // namespace coverdisc::risk::hard
