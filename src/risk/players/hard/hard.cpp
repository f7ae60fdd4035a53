// A strong player: plans the rest of its turn afresh for each decision, and makes the first move of
// the best plan. docs/opponents.md tells how.

#include "risk/players/hard/hard.hpp"

#include "risk/players/aims.hpp"
#include "risk/players/hard/judge.hpp"
#include "risk/players/hard/search.hpp"
#include "risk/players/tactics.hpp"

#include <algorithm>

namespace coverdisc::risk {
namespace hard {
namespace {

Position after_moving(Position position, Territory from, Territory to, int units) {
    position.units[from] -= static_cast<float>(units);
    position.units[to] += static_cast<float>(units);
    return position;
}

class Turn {
public:
    Turn(const Game& game, const Weights& weights) : game_(game), outlook_(game, weights) {}

    Choice decide() const {
        if (game_.phase() == Phase::occupy) {
            return {keeping_garrisons(game_, occupy())};
        }
        const int reserve = game_.units_to_place();
        if (game_.phase() == Phase::rest) {
            return {place(best_placing(outlook_, outlook_.now, reserve))};
        }
        const Course course = best_course(outlook_.now, reserve);
        if (const auto trade = best_trade(game_); trade && pays_to_trade(trade->set, course)) {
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

private:
    struct Course {
        Plan plan;
        float worth = 0;
        bool rests = false;
    };

    bool could_rest() const {
        return game_.rules().income == Income::resting && !game_.has_captured() &&
               game_.phase() != Phase::attack && game_.phase() != Phase::setup;
    }

    Course best_course(const Position& start, int reserve) const {
        const Plan fight = spread_out(outlook_, start, best_plan(outlook_, start, reserve));
        if (could_rest()) {
            const int pay = game_.units_for_resting(game_.player());
            const Plan rest = best_placing(outlook_, start, reserve + pay);
            const float worth = rest.worth() + outlook_.weights.resting -
                                (1 - outlook_.patience) * static_cast<float>(pay);
            if (worth > fight.worth() || fight.blows().empty()) {
                return {rest, std::max(worth, fight.worth()), true};
            }
        }
        return {fight, fight.worth()};
    }

    bool pays_to_trade(const CardSet& set, const Course& without) const {
        const bool can_improve =
            game_.rules().cards == CardScheme::escalating ||
            (set.fixed_value < card_sets.back().fixed_value && outlook_.now.cards <= full_hand);
        if (!can_improve) {
            return true;
        }
        Position start = outlook_.now;
        start.cards -= static_cast<int>(set.cards.size());
        const Course with = best_course(start, game_.units_to_place() + game_.value_of(set));
        const Weights::Cards& w = outlook_.weights.cards;
        constexpr float least_share = 0.7F;
        return with.worth - without.worth >
               w.kept_set + (least_share + w.kept_set_growth) * outlook_.set_value;
    }

    /// The smallest lot first, so that the main army's plan is made again with the most known.
    Deploy place(const Plan& plan) const {
        Best<Territory> smallest;
        for (const Territory t : outlook_.now.mine) {
            if (plan.placed()[t] > 0) {
                smallest.offer(t, -plan.placed()[t]);
            }
        }
        return {smallest.get(), std::min(plan.placed()[smallest.get()], game_.units_to_place())};
    }

    /// Stops to think again if the battle costs more than it should.
    Choice attack(const Blow& blow) const {
        const int army = game_.units(blow.from);
        const int fair_loss = std::max(2, std::min(game_.units(blow.to), army / 2));
        return {Attack{blow.from, blow.to}, std::max(most_attacking_dice, army - fair_loss)};
    }

    /// Plans for a few numbers, and then tries the best of those plans with others.
    Occupy occupy() const {
        const auto [least, most] = game_.occupation();
        const Attack capture = game_.capture();
        const bool leaves_nothing_to_do =
            !game_.faces_enemy(capture.from) && greatest_threat(game_, capture.from) == 0;
        if (least == most || (leaves_nothing_to_do && game_.faces_enemy(capture.to))) {
            return {most};
        }
        const auto after = [&](int units) {
            return after_moving(outlook_.now, capture.from, capture.to, units);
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
        return {chosen};
    }

    Best<Move> best_march() const {
        constexpr int steps = 4;
        constexpr float worth_the_trouble = 0.01F;
        Best<Move> best;
        best.offer(EndTurn{}, judge(outlook_, outlook_.now));
        for (const Territory from : outlook_.now.mine) {
            const int most = game_.march_from(from).most;
            for (const Territory to : most > 0 ? game_.destinations(from) : Territories{}) {
                for (int units = most; units > 0; units -= (most + steps - 1) / steps) {
                    best.offer(March{from, to, units},
                               judge(outlook_, after_moving(outlook_.now, from, to, units)) -
                                   worth_the_trouble);
                }
            }
        }
        return best;
    }

    const Game& game_;
    Outlook outlook_;
};

/// It plays on for longer than the others before it follows their way of ending a long game. Behind
/// one-way borders it follows at once if it can attack no one, and never if no one can attack it.
bool joins_endgame(const Game& game) {
    constexpr int last_round_of_its_own = 250;
    const auto is_exposed = [&](Territory t) { return greatest_threat(game, t) > 0; };
    return !game.faces_enemy(spearhead(game)) ||
           (game.round() > last_round_of_its_own &&
            std::ranges::any_of(game.territories_of(game.player()), is_exposed));
}

} // namespace

bool is_duel(const Game& game) {
    int left = 0;
    for (Player p = 0; p < game.players(); ++p) {
        left += game.territory_count(p) > 0 ? 1 : 0;
    }
    return left == 2;
}

Choice play(const Game& game, const Weights& weights) {
    const auto forced = game.round() > 0 && joins_endgame(game) ? endgame(game) : std::nullopt;
    if (const auto trade = best_trade(game); trade && (forced || game.must_trade())) {
        return {*trade};
    }
    if (forced) {
        return *forced;
    }
    if (const auto pick = game.round() == 0 ? opening_pick(game) : winning_garrison(game)) {
        return {*pick};
    }
    return Turn{game, weights}.decide();
}

} // namespace hard

Choice play_hard(const Game& game, Random& random) {
    if (game.board().size() > hard::most_territories) {
        return play_normal(game, random);
    }
    return hard::play(game, hard::weights_for(game.rules(), hard::is_duel(game)));
}

} // namespace coverdisc::risk
