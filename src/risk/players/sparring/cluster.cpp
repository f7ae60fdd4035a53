// After Lux's Cluster: grows one block of land outwards from its best region.

#include "risk/players/sparring/common.hpp"

#include <algorithm>

namespace coverdisc::risk {
namespace {

using namespace sparring;

/// The largest that is not much more than a fair share of the map.
int claim_score(const Game& game, int size) {
    const int too_large = (5 * game.board().size() + 4 * game.players() - 1) / (4 * game.players());
    return size < too_large ? size : -size;
}

/// A territory of the held region that pays most.
std::optional<Territory> home(const Game& game) {
    Best<Territory> best;
    for (int index = 0; index < std::ssize(game.board().regions()); ++index) {
        const Region& region = game.board().regions()[index];
        if (!region.territories.empty() && game.holds_region(game.player(), index)) {
            best.offer(region.territories.front(), region.bonus);
        }
    }
    return best.found() ? std::optional{best.get()} : std::nullopt;
}

/// Where the block of own land around the root meets the enemy.
Territories edge(const Game& game) {
    Territories block{home(game).value_or(spearhead(game))};
    for (std::size_t next = 0; next < block.size(); ++next) {
        for (const Territory t : game.board().neighbours(block[next])) {
            if (game.is_mine(t) && std::ranges::find(block, t) == block.end()) {
                block.push_back(t);
            }
        }
    }
    std::erase_if(block, [&](Territory t) { return !game.faces_enemy(t); });
    // On a map in several parts, the root's may have been won already.
    return block.empty() ? front_line(game) : block;
}

Deploy cluster_place(const Game& game) {
    if (!home(game)) {
        return place_for_easiest_region(game);
    }
    return {std::ranges::min(edge(game), {}, [&](Territory t) { return game.units(t); }), 1};
}

std::optional<Attack> cluster_attack(const Game& game) {
    const auto steady = attack_from_edge(game, edge(game), 1.2);
    return steady ? steady : rampage(game);
}

Steps cluster_fortify(const Game& game, Random& /*random*/) {
    return steps_towards(game, edge(game));
}

} // namespace

Choice play_cluster(const Game& game, Random& random) {
    return play({claim_score, cluster_place, cluster_attack, move_in_from_edge, cluster_fortify},
                game, random);
}

} // namespace coverdisc::risk
