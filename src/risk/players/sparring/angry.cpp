// After Lux's Angry: goes where the enemies are thickest, and attacks anything smaller.

#include "risk/players/sparring/common.hpp"

#include <algorithm>

namespace coverdisc::risk {
namespace {

using namespace sparring;

Territory most_beset(const Game& game, const Territories& territories) {
    return std::ranges::max(territories, {}, [&](Territory t) { return count_foes(game, t); });
}

Deploy angry_place(const Game& game) {
    return {most_beset(game, game.territories_of(game.player())), game.units_to_place()};
}

std::optional<Attack> angry_attack(const Game& game) {
    for (const Territory from : game.territories_of(game.player())) {
        if (const auto to = weakest_foe(game, from); to && game.units(from) > game.units(*to)) {
            return Attack{from, *to};
        }
    }
    return std::nullopt;
}

int angry_move_in(const Game& game) {
    const auto [from, to] = game.capture();
    return count_foes(game, from) > count_foes(game, to) ? 0 : game.units(from);
}

Steps angry_fortify(const Game& game, Random& random) {
    Steps steps{game.board().size()};
    for (const Territory from : game.territories_of(game.player())) {
        const Territories allies = friends(game, from);
        if (allies.empty()) {
            continue;
        }
        if (const Territory to = most_beset(game, allies);
            count_foes(game, to) > count_foes(game, from)) {
            steps[from] = to;
        } else if (!game.faces_enemy(from)) {
            steps[from] = random.pick(allies);
        }
    }
    return steps;
}

} // namespace

Choice play_angry(const Game& game, Random& random) {
    return play({the_smaller_the_better, angry_place, angry_attack, angry_move_in, angry_fortify},
                game, random);
}

} // namespace coverdisc::risk
