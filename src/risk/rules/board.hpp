#pragma once

#include "risk/rules/territory.hpp"

#include <optional>
#include <string>
#include <vector>

namespace coverdisc::risk {

struct Region {
    std::string name;
    Territories territories;
    int bonus = 0;
};

/// All that the rules need of a map: what borders what, and which regions pay.
class Board {
public:
    Board() = default;
    /// A border may be one-way. No territory may be in two regions, but it may be in none.
    Board(PerTerritory<Territories> neighbours, std::vector<Region> regions);

    int size() const { return neighbours_.size(); }
    const Territories& territories() const { return territories_; }
    bool has(Territory t) const { return t.index >= 0 && t.index < size(); }

    /// Where units can go from `t`.
    const Territories& neighbours(Territory t) const { return neighbours_[t]; }
    /// Where units can come to `t` from.
    const Territories& approaches(Territory t) const { return approaches_[t]; }
    bool borders(Territory from, Territory to) const;

    using Links = const Territories& (Board::*)(Territory) const;
    /// All that can be got to from `start`, by following neighbours or approaches.
    PerTerritory<bool> linked_to(Territories start, Links links) const;

    const std::vector<Region>& regions() const { return regions_; }
    /// An index into regions().
    std::optional<int> region_of(Territory t) const { return region_of_[t]; }

private:
    Territories territories_;
    PerTerritory<Territories> neighbours_;
    PerTerritory<Territories> approaches_;
    std::vector<Region> regions_;
    PerTerritory<std::optional<int>> region_of_;
};

} // namespace coverdisc::risk
