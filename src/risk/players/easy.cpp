// A beginner: scatters its units, attacks on even terms, and knows nothing of regions.

#include "risk/players/tactics.hpp"

#include <algorithm>

namespace coverdisc::risk {
namespace {

constexpr double good_enough_odds = 0.4;

Place place(const Game& game, Random& random) {
    constexpr int handful = 3;
    const int units = game.units_to_place();
    return {random.pick(front_line(game)), std::min(units, std::max(handful, units / 4))};
}

} // namespace

Choice play_easy(const Game& game, Random& random) {
    if (const auto trade = best_trade(game)) {
        return {*trade};
    }
    if (const auto choice = endgame(game)) {
        return *choice;
    }
    if (game.units_to_place() > 0) {
        return {place(game, random)};
    }
    if (game.phase() == Phase::occupy) {
        return {press_on(game)};
    }
    if (const Best<Attack> attack = surest_attack(game); attack.score() >= good_enough_odds) {
        return {attack.get(), 1};
    }
    return {game.phase() == Phase::choose ? Rest{} : regroup(game)};
}

} // namespace coverdisc::risk
