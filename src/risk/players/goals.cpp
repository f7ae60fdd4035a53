#include "risk/players/goals.hpp"

#include "risk/players/best.hpp"
#include "risk/players/tactics.hpp"

#include <algorithm>

namespace coverdisc::risk {
namespace {

int own_neighbours(const Game& game, Territory t) {
    return static_cast<int>(std::ranges::count_if(game.board().approaches(t),
                                                  [&](Territory n) { return game.is_mine(n); }));
}

bool is_needed(const Game& game, Territory t) {
    if (game.rules().goal != Goal::missions) {
        return is_capital(game, t);
    }
    const Mission& mission = game.mission(game.player());
    if (!mission.regions.empty()) {
        return std::ranges::count(mission.regions, game.board().region_of(t)) > 0;
    }
    return !mission.victim || game.owner(t) == mission.victim;
}

/// Builds up small, rich regions, and spoils any that another player has nearly got.
double worth_of_claim(const Game& game, Territory t) {
    double worth = 0.1 * own_neighbours(game, t) + (is_needed(game, t) ? 0.3 : 0);
    const auto index = game.board().region_of(t);
    if (!index) {
        return worth;
    }
    const Region& region = game.board().regions()[*index];
    const auto size = static_cast<int>(region.territories.size());
    int theirs = 0;
    for (Player p = 0; p < game.players(); ++p) {
        const int held = p == game.player() ? 0 : game.held_in_region(p, *index);
        theirs += held;
        worth += held > 0 && held == size - 1 ? region.bonus : 0;
    }
    const int missing = size - game.held_in_region(game.player(), *index);
    return worth + 4.0 * (1 + region.bonus) / (size * missing * (1 + theirs));
}

/// Among friends, and with few ways in.
double worth_as_capital(const Game& game, Territory t) {
    return 2 * own_neighbours(game, t) - static_cast<int>(game.board().approaches(t).size());
}

/// In the other player's way, and out of ours.
double worth_as_obstacle(const Game& game, Territory t) {
    const Player other = 1 - game.player();
    double worth = -0.3 * game.units(t);
    for (const Territory from : game.board().approaches(t)) {
        worth += game.owner(from) == other ? 0.3 * game.units(from) : 0;
        worth -= game.is_mine(from) ? 0.3 * game.units(from) : 0;
    }
    if (const auto index = game.board().region_of(t)) {
        const auto size = static_cast<double>(game.board().regions()[*index].territories.size());
        worth +=
            2 *
            (game.units_in_region(other, *index) - game.units_in_region(game.player(), *index)) /
            size;
    }
    return worth;
}

int garrison_wanted(const Game& game) {
    return game.rules().goal == Goal::missions ? game.mission(game.player()).garrison : 1;
}

/// About how many units it would cost to take enough of the `needed` territories to win.
double cost_of_winning(const Game& game, const Territories& needed) {
    constexpr int cost_of_a_capture = 2;
    double cost = 0;
    for (const Territory t : needed) {
        cost += game.units(t) + cost_of_a_capture;
    }
    if (game.rules().goal == Goal::missions && !needed.empty()) {
        const Mission& mission = game.mission(game.player());
        if (mission.regions.empty() && !mission.victim) {
            const int lacking = mission.territories - game.territory_count(game.player());
            cost *= lacking / static_cast<double>(needed.size());
        }
    }
    return std::max(1.0, cost);
}

/// A dash for the goal that falls short is worse than none, so it waits until it looks affordable,
/// or until someone else has every capital.
double urgency(const Game& game, const Territories& needed) {
    // Found by play against the other players, and rounded.
    constexpr double least = 0.2;
    constexpr double affordable = 0.8;
    constexpr double steepness = 8;
    const Player me = game.player();
    if (game.rules().goal == Goal::capitals && !needed.empty() &&
        game.has_met_goal(game.owner(needed.front()))) {
        return least + steepness;
    }
    const int spare = game.unit_count(me) - game.territory_count(me) + game.units_to_place();
    return least +
           steepness * std::clamp(spare / cost_of_winning(game, needed) - affordable, 0.0, 1.0);
}

/// The next unit to place, if those in hand are enough to complete a mission of garrisons.
std::optional<Deploy> winning_garrison(const Game& game) {
    const int garrison = garrison_wanted(game);
    if (garrison == 1 || game.round() == 0) {
        return std::nullopt;
    }
    const Player me = game.player();
    const int lacking = game.mission(me).territories - game.garrisons(me, garrison);
    if (game.territory_count(me) < game.mission(me).territories ||
        game.units_to_place() < std::max(1, lacking * (garrison - 1))) {
        return std::nullopt;
    }
    const auto has_garrison = [&](Territory t) { return game.units(t) >= garrison; };
    return Deploy{std::ranges::min(game.territories_of(me), {}, has_garrison), 1};
}

/// With few players, one capture may be all but the whole game, so the capital comes first.
std::optional<Deploy> capital_guard(const Game& game) {
    if (game.rules().goal != Goal::capitals) {
        return std::nullopt;
    }
    const Player me = game.player();
    const Territory capital = game.capitals()[me];
    const int spare = game.unit_count(me) + game.unplaced_units(me) - game.territory_count(me);
    const int lacking = 3 * spare / (4 * (game.seats() - 1)) - game.units(capital);
    return lacking > 0 ? std::optional{Deploy{capital, std::min(lacking, game.units_to_place())}}
                       : std::nullopt;
}

} // namespace

bool is_capital(const Game& game, Territory t) {
    return std::ranges::count(game.capitals(), t) > 0;
}

std::optional<Deploy> opening_pick(const Game& game) {
    if (game.round() > 0 || game.phase() == Phase::setup || game.phase() == Phase::over) {
        return std::nullopt;
    }
    auto* worth = worth_of_claim;
    if (game.phase() != Phase::claim) {
        worth = game.phase() == Phase::capital ? worth_as_capital : worth_as_obstacle;
    }
    Best<Territory> best;
    for (const Territory t : game.board().territories()) {
        if (game.allows(Deploy{t, 1})) {
            best.offer(t, worth(game, t));
        }
    }
    return Deploy{best.get(), 1};
}

GoalPriorities::GoalPriorities(const Game& game) {
    if (game.rules().goal == Goal::conquest) {
        return;
    }
    pull_ = PerTerritory<double>{game.board().size()};
    Territories queue = game.board().territories();
    std::erase_if(queue, [&](Territory t) { return game.is_mine(t) || !is_needed(game, t); });
    const double strongest = urgency(game, queue);
    for (const Territory t : queue) {
        pull_[t] = strongest;
    }
    for (std::size_t next = 0; next < queue.size(); ++next) {
        for (const Territory from : game.board().approaches(queue[next])) {
            if (pull_[from] == 0 && !game.is_mine(from)) {
                pull_[from] = pull_[queue[next]] / 2;
                queue.push_back(from);
            }
        }
    }
}

Deploy spreading_pick(const Game& game) {
    if (const auto pick = opening_pick(game)) {
        return *pick;
    }
    return {std::ranges::min(front_line(game), {}, [&](Territory t) { return game.units(t); }), 1};
}

std::optional<Deploy> urgent_placing(const Game& game) {
    if (game.round() > 0) {
        return winning_garrison(game);
    }
    return game.phase() == Phase::setup ? capital_guard(game) : opening_pick(game);
}

Occupy keeping_garrisons(const Game& game, Occupy move) {
    const auto [least, most] = game.occupation();
    const int garrison = garrison_wanted(game);
    return {std::clamp(std::min(std::max(move.units, garrison), most + 1 - garrison), least, most)};
}

} // namespace coverdisc::risk
