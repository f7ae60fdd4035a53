#include "risk/players/hard/campaign.hpp"

#include "risk/players/best.hpp"
#include "risk/players/hard/battle.hpp"
#include "risk/rules/dice.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace coverdisc::risk::hard {
namespace {

/// Marches over the targets greedily, on paper, with every battle costing its average.
class Router {
public:
    /// Each `variation` but 0 shakes up the choices, in a way of its own.
    Router(const Situation& situation, const Position& start, int reserve, TerritorySet targets,
           int variation)
        : situation_(situation), start_(start), mine_(start.mine), targets_(targets),
          credit_(static_cast<float>(reserve)), noise_(variation == 0 ? 0 : 3), random_(variation) {
        for (const Territory t : mine_) {
            force_[t] = start.units[t] - 1;
            origin_[t] = t;
        }
    }

    /// Stops short if the armies and the reserve give out.
    std::vector<Assault> route() {
        constexpr float overdraft = 4;
        std::vector<Assault> assaults;
        while (!targets_.empty() && credit_ > -overdraft) {
            Best<Assault> next = best_assault(targets_, {});
            if (!next.found() ||
                force_[next.get().from] < cost_of_taking(start_.units[next.get().to])) {
                next = best_assault(situation_.everywhere - mine_, tolls());
            }
            if (!next.found()) {
                break;
            }
            assaults.push_back(strike(next.get()));
        }
        return assaults;
    }

    /// Gives each portion of the reserve to the army that is least sure of its task.
    Each<int> share_out(int reserve) const {
        constexpr int portions = 12;
        const int portion = (reserve + portions - 1) / portions;
        Each<int> placed;
        for (int left = reserve; left > 0; left -= portion) {
            Best<Territory> neediest;
            for (const Territory t : origins_) {
                const float army = start_.units[t] - 1 + static_cast<float>(placed[t]);
                neediest.offer(t, (task_[t] - army) / std::sqrt(task_[t]));
            }
            placed[neediest.get()] += std::min(portion, left);
        }
        return placed;
    }

private:
    static constexpr float no_way = 1e9F;

    /// What it costs to get from each enemy territory to a target, taking it on the way.
    Each<float> tolls() const {
        Each<float> toll;
        const TerritorySet between = situation_.everywhere - mine_ - targets_;
        for (const Territory t : between) {
            toll[t] = no_way;
        }
        for (TerritorySet edge = targets_; !edge.empty();) {
            for (const Territory to : std::exchange(edge, {})) {
                for (const Territory from : situation_.approaches[to] & between) {
                    if (const float sum = toll[to] + cost_of_taking(start_.units[from]);
                        sum < toll[from]) {
                        toll[from] = sum;
                        edge.add(from);
                    }
                }
            }
        }
        return toll;
    }

    /// Prefers the direct way, the army that is already moving, one that can afford it, and, so as
    /// to leave nothing stranded, the target with fewest others beside it.
    float appeal(const Assault& assault, float toll) const {
        constexpr float ample = 8;
        const float cost =
            targets_.has(assault.to) ? cost_of_taking(start_.units[assault.to]) : toll + 2;
        const float shortfall = std::max(0.0F, cost - force_[assault.from]);
        const float debt = std::max(0.0F, shortfall - std::max(0.0F, credit_));
        const auto onward =
            static_cast<float>((situation_.neighbours[assault.to] & targets_).size());
        return (assault.from == head_ ? 1.0F : 0.0F) +
               0.3F * std::min(force_[assault.from], ample) - toll - onward - 0.2F * shortfall -
               3 * debt;
    }

    Best<Assault> best_assault(TerritorySet choices, const Each<float>& toll) {
        Best<Assault> best;
        for (const Territory from : mine_) {
            if (force_[from] < 1 && credit_ <= 0 && from != head_) {
                continue;
            }
            for (const Territory to : situation_.neighbours[from] & choices) {
                if (toll[to] < no_way) {
                    best.offer({from, to},
                               appeal({from, to}, toll[to]) + noise_ * random_.below(100) / 100);
                }
            }
        }
        return best;
    }

    /// An army divides where its targets do.
    float share_to_advance(const Assault& assault) const {
        const TerritorySet ahead = run_from(assault.to, situation_.neighbours, targets_);
        const TerritorySet behind = run_from(assault.from, situation_.neighbours, targets_) - ahead;
        if (behind.empty()) {
            const bool is_dead_end = (situation_.neighbours[assault.to] - mine_).empty();
            return is_dead_end && !(situation_.neighbours[assault.from] - mine_).empty() ? 0 : 1;
        }
        return start_.cost_of(ahead) / (start_.cost_of(ahead) + start_.cost_of(behind));
    }

    Assault strike(Assault assault) {
        const float cost = cost_of_taking(start_.units[assault.to]);
        mine_.add(assault.to);
        targets_ = targets_ - mine_;
        assault.advance = share_to_advance(assault);

        const float left = std::max(0.0F, force_[assault.from] - cost);
        credit_ -= std::max(0.0F, cost - force_[assault.from]);
        force_[assault.to] =
            std::max(left * assault.advance, std::min<float>(left, most_attacking_dice - 1));
        force_[assault.from] = left - force_[assault.to];
        const Territory origin = origin_[assault.to] = origin_[assault.from];
        origins_.add(origin);
        task_[origin] += cost + (assault.advance == 0 ? force_[assault.to] : 0);
        head_ = assault.advance > 0 ? assault.to : assault.from;
        return assault;
    }

    const Situation& situation_;
    const Position& start_;
    TerritorySet mine_;
    TerritorySet targets_;
    float credit_; ///< What is left of the reserve.
    double noise_;
    Random random_;
    std::optional<Territory> head_;
    Each<float> force_;
    Each<Territory> origin_; ///< Where each army set out from.
    TerritorySet origins_;
    Each<float> task_; ///< By origin: all that its army has to pay for.
};

} // namespace

std::vector<TerritorySet> objectives(const Situation& situation, const Position& start) {
    std::vector<TerritorySet> found;
    const auto consider = [&](TerritorySet land) {
        const TerritorySet targets = land - start.mine;
        if (!targets.empty() && std::ranges::count(found, targets) == 0) {
            found.push_back(targets);
        }
    };
    consider(situation.goal.land);
    consider(situation.everywhere);
    for (const Rival& rival : situation.rivals) {
        for (const Rival& another : situation.rivals) {
            consider(rival.land | another.land);
        }
    }
    for (const RegionValue& value : situation.regions) {
        consider(value.land);
    }
    return found;
}

std::optional<Plan> campaign(const Situation& situation, const Position& start, int reserve,
                             TerritorySet targets) {
    const float means =
        start.units_in(start.mine) + static_cast<float>(reserve - start.mine.size());
    constexpr float luck = 1.2F;
    const bool any_will_do =
        situation.goal.count > 0 && targets == situation.everywhere - start.mine;
    if (!any_will_do && start.cost_of(targets) > luck * means) {
        return std::nullopt;
    }
    // Other routes are worth the time only where there is a player to beat, or a game to win.
    const auto is_doomed = [&](const Rival& rival) {
        return rival.outside.empty() && rival.land.meets(targets) &&
               (rival.land - start.mine - targets).empty();
    };
    const bool is_decisive =
        (targets.meets(situation.goal.land) && situation.goal.we_lack.empty()) ||
        std::ranges::any_of(situation.rivals, is_doomed);
    constexpr int most_routes = 4;
    constexpr float sure_enough = 0.9F;
    std::optional<Plan> best;
    for (int variation = 0; variation < (is_decisive ? most_routes : 1); ++variation) {
        Router router{situation, start, reserve, targets, variation};
        const std::vector<Assault> assaults = router.route();
        if (assaults.empty()) {
            break;
        }
        const Plan plan = Plan{situation, start, router.share_out(reserve)}.followed_by(assaults);
        if (!best || plan.worth() > best->worth()) {
            best = plan;
        }
        if (plan.chance() > sure_enough && (targets - plan.end().mine).empty()) {
            break;
        }
    }
    return best;
}

} // namespace coverdisc::risk::hard
