// How Cluster and Pixie place units for the sake of a region.

#include "risk/players/sparring/common.hpp"

#include <algorithm>
#include <limits>

namespace coverdisc::risk::sparring {
namespace {

/// The own territory from which the fewest enemy units bar the way into a region.
Territory start_of_cheapest_route(const Game& game, const Region& region) {
    constexpr int no_route = std::numeric_limits<int>::max();
    PerTerritory<int> toll{game.board().size(), no_route};
    Territories queue = region.territories;
    for (const Territory t : queue) {
        toll[t] = 0;
    }
    for (std::size_t next = 0; next < queue.size(); ++next) {
        const Territory to = queue[next];
        for (const Territory from : game.board().approaches(to)) {
            if (!game.is_mine(to) && toll[to] + game.units(to) < toll[from]) {
                toll[from] = toll[to] + game.units(to);
                queue.push_back(from);
            }
        }
    }
    return std::ranges::min(front_line(game), {}, [&](Territory t) { return toll[t]; });
}

std::optional<Territory> weakest_exposed_border(const Game& game, int region) {
    const auto is_unheld = [&](Territory t) {
        const auto its_region = game.board().region_of(t);
        return !its_region || !game.holds_region(game.player(), *its_region);
    };
    Best<Territory> weakest;
    for (const Territory t : game.board().regions()[region].territories) {
        if (std::ranges::any_of(game.board().approaches(t), is_unheld)) {
            weakest.offer(t, -game.units(t));
        }
    }
    return weakest.found() ? std::optional{weakest.get()} : std::nullopt;
}

} // namespace

Territories borders_of(const Board& board, int region) {
    Territories borders = board.regions()[region].territories;
    std::erase_if(borders, [&](Territory t) {
        return std::ranges::all_of(board.approaches(t),
                                   [&](Territory from) { return board.region_of(from) == region; });
    });
    return borders;
}

Deploy place_for_region(const Game& game, int region) {
    if (game.holds_region(game.player(), region)) {
        return {weakest_exposed_border(game, region).value_or(spearhead(game)), 1};
    }
    Best<Territory> best;
    for (const Territory t : game.board().regions()[region].territories) {
        if (game.is_mine(t)) {
            const auto foes_inside = std::ranges::count_if(foes(game, t), [&](Territory foe) {
                return game.board().region_of(foe) == region;
            });
            best.offer(t, static_cast<double>(foes_inside));
        }
    }
    return {best.score() > 0 ? best.get()
                             : start_of_cheapest_route(game, game.board().regions()[region]),
            game.units_to_place()};
}

Deploy place_for_easiest_region(const Game& game) {
    Best<int> easiest;
    for (int region = 0; region < std::ssize(game.board().regions()); ++region) {
        if (game.board().regions()[region].bonus > 0) {
            const int enemies = enemy_units_in(game, region);
            const double own = game.units_in_region(game.player(), region);
            easiest.offer(region,
                          enemies == 0 ? std::numeric_limits<double>::max() : own / enemies);
        }
    }
    return easiest.found() ? place_for_region(game, easiest.get())
                           : Deploy{spearhead(game), game.units_to_place()};
}

int enemy_units_in(const Game& game, int region) {
    int units = 0;
    for (Player p = 0; p < game.players(); ++p) {
        units += p == game.player() ? 0 : game.units_in_region(p, region);
    }
    return units;
}

} // namespace coverdisc::risk::sparring
