// A beam search finds short chains of attacks. Long ones that pay only at their end are campaigns.

#include "risk/players/hard/search.hpp"

#include "risk/players/hard/campaign.hpp"
#include "risk/players/hard/evaluation.hpp"

#include <algorithm>

namespace coverdisc::risk::hard {
namespace {

constexpr std::size_t beam_width = 4;
constexpr int longest_chain = 20;
/// A chain is dropped once it is this many units worse than the best plan.
constexpr float slack = 9;

/// The best few plans of one length, best first.
class Beam {
public:
    Beam() { plans_.reserve(beam_width + 1); }

    const std::vector<Plan>& plans() const { return plans_; }

    void offer(const Plan& plan) {
        const auto worse =
            std::ranges::find_if(plans_, [&](const Plan& p) { return p.worth() < plan.worth(); });
        const auto is_alike = [&](const Plan& p) {
            return p.end().mine == plan.end().mine && head_of(p) == head_of(plan);
        };
        if (worse - plans_.begin() < std::ptrdiff_t{beam_width} &&
            std::none_of(plans_.begin(), worse, is_alike)) {
            plans_.insert(worse, plan);
            if (plans_.size() > beam_width) {
                plans_.pop_back();
            }
        }
    }

    /// Where the army that struck last now stands.
    static Territory head_of(const Plan& plan) {
        const Assault& last = plan.assaults().back();
        return last.advance > 0 ? last.to : last.from;
    }

private:
    std::vector<Plan> plans_;
};

void extend(const Situation& situation, const Plan& plan, Territory from, Beam& beam) {
    if (plan.end().units[from] < 2) {
        return;
    }
    const TerritorySet foes = situation.neighbours[from] - plan.end().mine;
    for (const Territory to : foes) {
        Plan longer = plan;
        if (!longer.strike({from, to})) {
            continue;
        }
        beam.offer(longer);
        if (foes.size() > 1 && longer.end().units[to] > most_attacking_dice + 1) {
            longer.hold_back(0);
            beam.offer(longer);
        }
    }
}

/// Where units could be of use: beside an enemy.
TerritorySet front_of(const Situation& situation, const Position& position) {
    const TerritorySet theirs = situation.everywhere - position.mine;
    const TerritorySet front =
        step_from(theirs, situation.approaches) | step_from(theirs, situation.neighbours);
    return front.meets(position.mine) ? front & position.mine : position.mine;
}

Plan all_on(const Situation& situation, const Position& start, Territory t, int reserve) {
    Each<int> placed;
    placed[t] = reserve;
    return {situation, start, placed};
}

void search_chains(const Situation& situation, Beam beam, Plan& best) {
    for (int length = 1; !beam.plans().empty(); ++length) {
        keep_better(best, beam.plans().front());
        Beam next;
        for (const Plan& plan : beam.plans()) {
            if (length == longest_chain || plan.worth() < best.worth() - slack) {
                break;
            }
            // Only the leading plan may bring in another army, which keeps the search narrow.
            const bool is_leading = &plan == &beam.plans().front();
            for (const Territory from :
                 is_leading ? plan.end().mine : TerritorySet{Beam::head_of(plan)}) {
                extend(situation, plan, from, next);
            }
        }
        beam = std::move(next);
    }
}

} // namespace

Plan best_plan(const Situation& situation, const Position& start, int reserve) {
    constexpr float sure_enough = 0.97F;
    const TerritorySet front = front_of(situation, start);
    const Plan idle = all_on(situation, start, *front, reserve);
    Plan best = idle;
    for (const TerritorySet targets : objectives(situation, start)) {
        if (const auto plan = campaign(situation, start, reserve, targets)) {
            keep_better(best, *plan);
        }
        if (best.chance() > sure_enough && is_won(situation, best.end())) {
            return best;
        }
    }
    if (!best.assaults().empty()) {
        Beam sequels;
        sequels.offer(best);
        search_chains(situation, std::move(sequels), best);
    }
    Beam openings;
    for (const Territory from : front) {
        const Plan ready = reserve == 0 ? idle : all_on(situation, start, from, reserve);
        keep_better(best, ready);
        extend(situation, ready, from, openings);
    }
    search_chains(situation, std::move(openings), best);
    return best;
}

Plan best_placing(const Situation& situation, const Position& start, int reserve) {
    const TerritorySet front = front_of(situation, start);
    Plan best = all_on(situation, start, *front, reserve);
    for (const Territory t : front - TerritorySet{*front}) {
        keep_better(best, all_on(situation, start, t, reserve));
    }
    return spread_out(situation, start, best);
}

Plan spread_out(const Situation& situation, const Position& start, Plan plan) {
    constexpr int portions = 4;
    constexpr float worth_the_trouble = 0.01F;
    const TerritorySet front = front_of(situation, start);
    Territory richest = *front;
    for (const Territory t : front) {
        richest = plan.placed()[t] > plan.placed()[richest] ? t : richest;
    }
    const int portion = (plan.placed()[richest] + portions - 1) / portions;
    while (plan.placed()[richest] > 0) {
        Plan best = plan;
        for (const Territory t : front - TerritorySet{richest}) {
            Each<int> placed = plan.placed();
            const int moved = std::min(portion, placed[richest]);
            placed[richest] -= moved;
            placed[t] += moved;
            keep_better(best, Plan{situation, start, placed}.followed_by(plan.assaults()));
        }
        if (best.worth() <= plan.worth() + worth_the_trouble) {
            break;
        }
        plan = best;
    }
    return plan;
}

} // namespace coverdisc::risk::hard
