#include "risk/rules/board.hpp"

#include <algorithm>
#include <utility>

namespace coverdisc::risk {

Board::Board(PerTerritory<Territories> neighbours, std::vector<Region> regions)
    : neighbours_(std::move(neighbours)), approaches_(size()), regions_(std::move(regions)),
      region_of_(size()) {
    for (Territory from; from.index < size(); ++from.index) {
        territories_.push_back(from);
        for (const Territory to : neighbours_[from]) {
            approaches_[to].push_back(from);
        }
    }
    for (int region = 0; region < std::ssize(regions_); ++region) {
        for (const Territory t : regions_[region].territories) {
            region_of_[t] = region;
        }
    }
}

bool Board::borders(Territory from, Territory to) const {
    return std::ranges::find(neighbours_[from], to) != neighbours_[from].end();
}

PerTerritory<bool> Board::linked_to(Territories start, Links links) const {
    PerTerritory<bool> linked{size()};
    for (Territories edge = std::move(start); !edge.empty();) {
        const Territory from = edge.back();
        edge.pop_back();
        if (!linked[from]) {
            linked[from] = true;
            const Territories& next = (this->*links)(from);
            edge.insert(edge.end(), next.begin(), next.end());
        }
    }
    return linked;
}

} // namespace coverdisc::risk
