#include "risk/players/sparring/common.hpp"

#include "risk/players/goals.hpp"

#include <algorithm>
#include <tuple>

namespace coverdisc::risk::sparring {
namespace {

/// In a region that no one else has touched if there is one, and beside its own land if it can.
Deploy claim(const Style& style, const Game& game) {
    const Board& board = game.board();
    const auto appeal = [&](Territory t) {
        const auto region = board.region_of(t);
        const int size = region ? static_cast<int>(board.regions()[*region].territories.size()) : 0;
        return std::tuple{
            game.owner(t) == nobody, region.has_value(),
            region && enemy_units_in(game, *region) == 0, style.claim_score(game, size),
            std::ranges::any_of(board.neighbours(t), [&](Territory n) { return game.is_mine(n); })};
    };
    return {std::ranges::max(board.territories(), {}, appeal), 1};
}

Move fortify(const Style& style, const Game& game, Random& random) {
    const auto steps = style.fortify(game, random);
    Best<March> best;
    for (const Territory from : game.territories_of(game.player())) {
        if (const int units = game.march_from(from).most; steps[from] && units > 0) {
            best.offer({from, *steps[from], units}, game.units(from));
        }
    }
    return best.found() && game.allows(best.get()) ? Move{best.get()} : EndTurn{};
}

} // namespace

Choice play(const Style& style, const Game& game, Random& random) {
    if (const auto trade = best_trade(game);
        trade && game.hand(game.player()).size() >= full_hand) {
        return {*trade};
    }
    if (const auto choice = endgame(game)) {
        return *choice;
    }
    if (game.phase() == Phase::claim) {
        return {claim(style, game)};
    }
    if (const auto capital = opening_pick(game)) {
        return {*capital};
    }
    if (game.units_to_place() > 0) {
        return {style.place(game)};
    }
    if (game.phase() == Phase::occupy) {
        const auto [least, most] = game.occupation();
        return {Occupy{std::clamp(style.move_in(game), least, most)}};
    }
    if (const auto attack = style.attack(game)) {
        return {*attack, 1};
    }
    return {game.may_rest() ? Rest{} : fortify(style, game, random)};
}

Territories foes(const Game& game, Territory t) {
    Territories enemies = game.board().neighbours(t);
    std::erase_if(enemies, [&](Territory next) { return game.is_mine(next); });
    return enemies;
}

Territories friends(const Game& game, Territory t) {
    Territories own = game.board().neighbours(t);
    std::erase_if(own, [&](Territory next) { return !game.is_mine(next); });
    return own;
}

int count_foes(const Game& game, Territory t) {
    return static_cast<int>(std::ranges::count_if(
        game.board().neighbours(t), [&](Territory next) { return !game.is_mine(next); }));
}

std::optional<Territory> weakest_foe(const Game& game, Territory t) {
    Best<Territory> weakest;
    for (const Territory next : game.board().neighbours(t)) {
        if (!game.is_mine(next)) {
            weakest.offer(next, -game.units(next));
        }
    }
    return weakest.found() ? std::optional{weakest.get()} : std::nullopt;
}

Steps steps_towards(const Game& game, Territories goals) {
    Steps steps{game.board().size()};
    Territories queue = std::move(goals);
    for (std::size_t next = 0; next < queue.size(); ++next) {
        const Territory to = queue[next];
        for (const Territory from : game.board().approaches(to)) {
            if (game.is_mine(from) && std::ranges::find(queue, from) == queue.end()) {
                steps[from] = to;
                queue.push_back(from);
            }
        }
    }
    return steps;
}

} // namespace coverdisc::risk::sparring
