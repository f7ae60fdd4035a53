#include "risk/players/hard/planner.hpp"

#include "risk/players/goals.hpp"
#include "risk/players/hard/evaluation.hpp"
#include "risk/players/hard/search.hpp"
#include "risk/players/tactics.hpp"

#include <algorithm>

namespace coverdisc::risk::hard {
namespace {

Position after_moving(Position position, Territory from, Territory to, int units) {
    position.units[from] -= static_cast<float>(units);
    position.units[to] += static_cast<float>(units);
    return position;
}

} // namespace

Choice Planner::decide() const {
    if (game_->phase() == Phase::occupy) {
        return {occupy()};
    }
    const int reserve = game_->units_to_place();
    if (game_->phase() == Phase::rest) {
        return {place(best_defence(reserve))};
    }
    const Course course = best_course(reserve);
    if (const auto trade = best_trade(*game_); trade && pays_to_trade(trade->set, course)) {
        return {*trade};
    }
    if (reserve > 0) {
        return {place(course.plan)};
    }
    if (!course.rests && !course.plan.assaults().empty()) {
        return attack(course.plan.assaults().front());
    }
    const Best<Move> march = best_march();
    return {course.rests && course.worth >= march.score() ? Rest{} : march.get()};
}

bool Planner::could_rest() const {
    return game_->rules().income == Income::resting && !game_->has_captured() &&
           game_->phase() != Phase::attack && game_->phase() != Phase::setup;
}

float Planner::worth_now() const {
    return evaluate(situation_, situation_.now);
}

Plan Planner::best_fight(const Position& start, int reserve) const {
    return spread_out(situation_, start, best_plan(situation_, start, reserve));
}

Plan Planner::best_defence(int reserve) const {
    return best_placing(situation_, situation_.now, reserve);
}

Planner::Course Planner::best_rest(const Position& start, int reserve) const {
    const int pay = game_->units_for_resting(game_->player());
    const Plan rest = best_placing(situation_, start, reserve + pay);
    const float worth = rest.worth() + situation_.weights.resting -
                        (1 - situation_.patience) * static_cast<float>(pay);
    return {rest, worth, true};
}

Planner::Course Planner::best_course(const Position& start, int reserve) const {
    const Plan fight = best_fight(start, reserve);
    if (could_rest()) {
        const Course rest = best_rest(start, reserve);
        if (rest.worth > fight.worth() || fight.assaults().empty()) {
            return {rest.plan, std::max(rest.worth, fight.worth()), true};
        }
    }
    return {fight, fight.worth()};
}

bool Planner::pays_to_trade(const CardSet& set, const Course& without) const {
    const bool can_improve =
        game_->rules().cards == CardScheme::escalating ||
        (set.fixed_value < card_sets.back().fixed_value && situation_.now.cards <= full_hand);
    if (!can_improve) {
        return true;
    }
    Position start = situation_.now;
    start.cards -= static_cast<int>(set.cards.size());
    const Course with = best_course(start, game_->units_to_place() + game_->value_of(set));
    const Weights::Cards& w = situation_.weights.cards;
    constexpr float least_share = 0.7F;
    return with.worth - without.worth >
           w.kept_set + (least_share + w.kept_set_growth) * situation_.set_value;
}

/// The smallest lot first, so that the main army's plan is made again with the most known.
Deploy Planner::place(const Plan& plan) const {
    Best<Territory> smallest;
    for (const Territory t : situation_.now.mine) {
        if (plan.placed()[t] > 0) {
            smallest.offer(t, -plan.placed()[t]);
        }
    }
    return {sector_->on_board(smallest.get()),
            std::min(plan.placed()[smallest.get()], game_->units_to_place())};
}

/// Stops to think again if the battle costs more than it should.
Choice Planner::attack(const Assault& assault) const {
    const Attack move{sector_->on_board(assault.from), sector_->on_board(assault.to)};
    const int army = game_->units(move.from);
    const int fair_loss = std::max(2, std::min(game_->units(move.to), army / 2));
    return {move, std::max(most_attacking_dice, army - fair_loss)};
}

/// Plans for a few numbers, and then tries the best of those plans with others.
Occupy Planner::occupy() const {
    const auto [least, most] = game_->occupation();
    const Attack capture = game_->capture();
    const bool leaves_nothing_to_do =
        !game_->faces_enemy(capture.from) && greatest_threat(*game_, capture.from) == 0;
    if (least == most || (leaves_nothing_to_do && game_->faces_enemy(capture.to))) {
        return keeping_garrisons(*game_, {most});
    }
    const auto after = [&](int units) {
        return after_moving(situation_.now, sector_->find(capture.from).value(),
                            sector_->find(capture.to).value(), units);
    };
    int chosen = most;
    Plan best = best_plan(situation_, after(most), 0);
    const auto consider = [&](int units, const Plan& plan) {
        if (plan.worth() > best.worth()) {
            chosen = units;
            best = plan;
        }
    };
    consider(least, best_plan(situation_, after(least), 0));
    constexpr int steps = 8;
    if (const int half = (least + most) / 2; most - least > steps) {
        consider(half, best_plan(situation_, after(half), 0));
    }
    const Plan model = best;
    for (int units = most - 1; units > least; units -= 1 + (most - least) / steps) {
        consider(units, Plan{situation_, after(units)}.followed_by(model.assaults()));
    }
    return keeping_garrisons(*game_, {chosen});
}

Best<Move> Planner::best_march() const {
    constexpr int steps = 4;
    constexpr float worth_the_trouble = 0.01F;
    Best<Move> best;
    best.offer(EndTurn{}, worth_now());
    for (const Territory source : situation_.now.mine) {
        const Territory from = sector_->on_board(source);
        const int most = game_->march_from(from).most;
        for (const Territory to : most > 0 ? game_->destinations(from) : Territories{}) {
            const std::optional<Territory> target = sector_->find(to);
            for (int units = most; target && units > 0; units -= (most + steps - 1) / steps) {
                best.offer(
                    March{from, to, units},
                    evaluate(situation_, after_moving(situation_.now, source, *target, units)) -
                        worth_the_trouble);
            }
        }
    }
    return best;
}

} // namespace coverdisc::risk::hard
