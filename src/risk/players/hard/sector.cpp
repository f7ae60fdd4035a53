#include "risk/players/hard/sector.hpp"

#include <functional>
#include <queue>
#include <tuple>
#include <vector>

namespace coverdisc::risk::hard {

Sector::Sector(const Board& board) : size_(board.size()) {}

Sector::Sector(const Game& game, const Territories& centre) : numbers_(game.board().size()) {
    const Board& board = game.board();
    // By distance, and then weakest first, in case one territory has too many neighbours to fit.
    using Candidate = std::tuple<int, int, Territory>;
    std::priority_queue<Candidate, std::vector<Candidate>, std::greater<>> nearest;
    PerTerritory<bool> is_queued{board.size()};
    const auto queue_neighbours = [&](Territory from, int distance) {
        for (const Board::Links links : {&Board::neighbours, &Board::approaches}) {
            for (const Territory to : (board.*links)(from)) {
                // A plan has more use for enemy land, and for whole regions.
                const int step = (game.is_mine(to) ? 2 : 1) +
                                 (board.region_of(to) == board.region_of(from) ? 0 : 1);
                if (!is_queued[to]) {
                    is_queued[to] = true;
                    nearest.emplace(distance + step, game.units(to), to);
                }
            }
        }
    };
    for (const Territory t : centre) {
        add(t);
        queue_neighbours(t, 0);
    }
    for (const Territory capital : game.capitals()) {
        add(capital);
    }
    while (size_ < most_territories && !nearest.empty()) {
        const auto [distance, units, t] = nearest.top();
        nearest.pop();
        add(t);
        queue_neighbours(t, distance);
    }
}

TerritorySet Sector::find_all(const Territories& territories) const {
    if (is_whole_board()) {
        return TerritorySet{territories};
    }
    TerritorySet found;
    for (const Territory t : territories) {
        if (const std::optional<Territory> number = numbers_[t]) {
            found.add(*number);
        }
    }
    return found;
}

void Sector::add(Territory t) {
    if (!numbers_[t]) {
        const Territory number{size_++};
        numbers_[t] = number;
        members_[number] = t;
    }
}

} // namespace coverdisc::risk::hard
