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

} // namespace coverdisc::risk
