#include "risk/players/hard/plan.hpp"

#include "risk/players/hard/battle.hpp"
#include "risk/players/hard/evaluation.hpp"

#include <algorithm>

namespace coverdisc::risk::hard {

Plan::Plan(const Situation& situation, const Position& start, const Each<int>& placed)
    : situation_(&situation), placed_(placed), end_(start) {
    for (const Territory t : start.mine) {
        end_.units[t] += static_cast<float>(placed[t]);
    }
    worth_of_end_ = evaluate(situation, end_);
}

bool Plan::strike(const Assault& assault) {
    constexpr float hopeless = 0.05F;
    constexpr float as_good_as_sure = 0.985F;
    const Forecast battle = forecast({end_.units[assault.from] - 1, variance_[assault.from]},
                                     static_cast<int>(end_.units[assault.to]));
    if (battle.chance < hopeless) {
        return false;
    }
    float worth_of_failure = worth_of_end_ - end_.units[assault.to];
    if (battle.chance < as_good_as_sure) {
        end_.units[assault.from] = 1 + battle.attackers_left;
        end_.units[assault.to] = battle.defenders_left;
        worth_of_failure = evaluate(*situation_, end_);
    }
    worth_so_far_ += chance_ * ((1 - battle.chance) * worth_of_failure -
                                situation_->patience * situation_->weights.blow);
    chance_ *= battle.chance;

    assaults_[length_++] = assault;
    end_.mine.add(assault.to);
    end_.units[assault.to] = battle.survivors.mean;
    variance_[assault.to] = battle.survivors.variance;
    share_out(assault.advance);
    return true;
}

void Plan::hold_back(float advance) {
    assaults_[length_ - 1].advance = advance;
    share_out(advance);
}

/// Starts with all the survivors in the territory that they took.
void Plan::share_out(float advance) {
    const Assault& assault = assaults_[length_ - 1];
    const float survivors = end_.units[assault.to];
    const float moved =
        std::max(advance * survivors, std::min<float>(survivors, most_attacking_dice));
    end_.units[assault.to] = moved;
    end_.units[assault.from] = 1 + survivors - moved;
    variance_[assault.from] = variance_[assault.to] * (1 - advance) * (1 - advance);
    variance_[assault.to] *= advance * advance;
    worth_of_end_ = evaluate(*situation_, end_);
}

Plan Plan::followed_by(std::span<const Assault> more) const {
    Plan best = *this;
    Plan longer = *this;
    for (const Assault& assault : more) {
        if (!longer.strike(assault)) {
            break;
        }
        keep_better(best, longer);
    }
    return best;
}

} // namespace coverdisc::risk::hard
