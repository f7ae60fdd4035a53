#include "risk/players/hard/planner.hpp"

#include "risk/players/aims.hpp"
#include "risk/players/hard/judge.hpp"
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
    if (!course.rests && !course.plan.blows().empty()) {
        return attack(course.plan.blows().front());
    }
    const Best<Move> march = best_march();
    return {course.rests && course.worth >= march.score() ? Rest{} : march.get()};
}

bool Planner::could_rest() const {
    return game_->rules().income == Income::resting && !game_->has_captured() &&
           game_->phase() != Phase::attack && game_->phase() != Phase::setup;
}

float Planner::worth_now() const {
    return judge(outlook_, outlook_.now);
}

Plan Planner::best_fight(const Position& start, int reserve) const {
    return spread_out(outlook_, start, best_plan(outlook_, start, reserve));
}

Plan Planner::best_defence(int reserve) const {
    return best_placing(outlook_, outlook_.now, reserve);
}

Planner::Course Planner::best_rest(const Position& start, int reserve) const {
    const int pay = game_->units_for_resting(game_->player());
    const Plan rest = best_placing(outlook_, start, reserve + pay);
    const float worth =
        rest.worth() + outlook_.weights.resting - (1 - outlook_.patience) * static_cast<float>(pay);
    return {rest, worth, true};
}

Planner::Course Planner::best_course(const Position& start, int reserve) const {
    const Plan fight = best_fight(start, reserve);
    if (could_rest()) {
        const Course rest = best_rest(start, reserve);
        if (rest.worth > fight.worth() || fight.blows().empty()) {
            return {rest.plan, std::max(rest.worth, fight.worth()), true};
        }
    }
    return {fight, fight.worth()};
}

bool Planner::pays_to_trade(const CardSet& set, const Course& without) const {
    const bool can_improve =
        game_->rules().cards == CardScheme::escalating ||
        (set.fixed_value < card_sets.back().fixed_value && outlook_.now.cards <= full_hand);
    if (!can_improve) {
        return true;
    }
    Position start = outlook_.now;
    start.cards -= static_cast<int>(set.cards.size());
    const Course with = best_course(start, game_->units_to_place() + game_->value_of(set));
    const Weights::Cards& w = outlook_.weights.cards;
    constexpr float least_share = 0.7F;
    return with.worth - without.worth >
           w.kept_set + (least_share + w.kept_set_growth) * outlook_.set_value;
}

/// The smallest lot first, so that the main army's plan is made again with the most known.
Deploy Planner::place(const Plan& plan) const {
    Best<Territory> smallest;
    for (const Territory t : outlook_.now.mine) {
        if (plan.placed()[t] > 0) {
            smallest.offer(t, -plan.placed()[t]);
        }
    }
    return {sector_->on_board(smallest.get()),
            std::min(plan.placed()[smallest.get()], game_->units_to_place())};
}

/// Stops to think again if the battle costs more than it should.
Choice Planner::attack(const Blow& blow) const {
    const Attack move{sector_->on_board(blow.from), sector_->on_board(blow.to)};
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
        return after_moving(outlook_.now, sector_->find(capture.from).value(),
                            sector_->find(capture.to).value(), units);
    };
    int chosen = most;
    Plan best = best_plan(outlook_, after(most), 0);
    const auto consider = [&](int units, const Plan& plan) {
        if (plan.worth() > best.worth()) {
            chosen = units;
            best = plan;
        }
    };
    consider(least, best_plan(outlook_, after(least), 0));
    constexpr int steps = 8;
    if (const int half = (least + most) / 2; most - least > steps) {
        consider(half, best_plan(outlook_, after(half), 0));
    }
    const Plan model = best;
    for (int units = most - 1; units > least; units -= 1 + (most - least) / steps) {
        consider(units, Plan{outlook_, after(units)}.followed_by(model.blows()));
    }
    return keeping_garrisons(*game_, {chosen});
}

Best<Move> Planner::best_march() const {
    constexpr int steps = 4;
    constexpr float worth_the_trouble = 0.01F;
    Best<Move> best;
    best.offer(EndTurn{}, worth_now());
    for (const Territory source : outlook_.now.mine) {
        const Territory from = sector_->on_board(source);
        const int most = game_->march_from(from).most;
        for (const Territory to : most > 0 ? game_->destinations(from) : Territories{}) {
            const std::optional<Territory> target = sector_->find(to);
            for (int units = most; target && units > 0; units -= (most + steps - 1) / steps) {
                best.offer(March{from, to, units},
                           judge(outlook_, after_moving(outlook_.now, source, *target, units)) -
                               worth_the_trouble);
            }
        }
    }
    return best;
}

} // namespace coverdisc::risk::hard
