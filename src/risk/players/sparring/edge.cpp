// The four attacks that Cluster and Pixie make from the edge of their land.

#include "risk/players/sparring/common.hpp"

#include <algorithm>

namespace coverdisc::risk::sparring {
namespace {

using Target = std::optional<Territory>;

Target only_foe(const Game& game, Territory t) {
    return count_foes(game, t) == 1 ? weakest_foe(game, t) : std::nullopt;
}

Target expand(const Game& game, Territory from) {
    const Target foe = only_foe(game, from);
    return foe && game.units(*foe) < game.units(from) ? foe : std::nullopt;
}

Target fill(const Game& game, Territory from) {
    for (const Territory to : game.board().neighbours(from)) {
        if (!game.is_mine(to) && count_foes(game, to) == 0 && game.units(to) < game.units(from)) {
            return to;
        }
    }
    return std::nullopt;
}

Target merge(const Game& game, Territory from) {
    const Target foe = only_foe(game, from);
    if (!foe) {
        return std::nullopt;
    }
    int together = 0;
    for (const Territory ally : game.board().approaches(*foe)) {
        together += game.is_mine(ally) && only_foe(game, ally) ? game.units(ally) : 0;
    }
    return together > game.units(*foe) ? foe : std::nullopt;
}

Target split(const Game& game, Territory from, double ratio) {
    const Territories enemies = foes(game, from);
    int against = 0;
    for (const Territory foe : enemies) {
        against += game.units(foe);
    }
    return !enemies.empty() && game.units(from) > ratio * against ? Target{enemies.front()}
                                                                  : std::nullopt;
}

} // namespace

std::optional<Attack> attack_from_edge(const Game& game, const Territories& edge,
                                       double split_ratio) {
    std::optional<Attack> attack;
    const auto consider = [&](auto find_target) {
        for (auto from = edge.begin(); from != edge.end() && !attack; ++from) {
            if (const Target to = game.units(*from) > 1 ? find_target(game, *from) : std::nullopt) {
                attack = Attack{*from, *to};
            }
        }
    };
    consider(expand);
    consider(fill);
    consider(merge);
    consider([&](const Game&, Territory from) { return split(game, from, split_ratio); });
    return attack;
}

int move_in_from_edge(const Game& game) {
    const auto [from, to] = game.capture();
    const int foes_left = count_foes(game, from);
    return foes_left > 0 && !game.faces_enemy(to) ? 0 : game.units(from) / (foes_left + 1);
}

bool is_on_rampage(const Game& game) {
    constexpr int horde = 1500;
    return game.unit_count(game.player()) > std::min(enemy_units(game), horde);
}

std::optional<Attack> rampage(const Game& game) {
    return is_on_rampage(game) ? attack_from_edge(game, front_line(game), 0.01) : std::nullopt;
}

} // namespace coverdisc::risk::sparring
