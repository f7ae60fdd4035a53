#pragma once

#include "risk/players/hard/territory_set.hpp"
#include "risk/rules/game.hpp"

#include <optional>

namespace coverdisc::risk::hard {

/// The part of the board that one plan covers, which is as many territories as a TerritorySet can
/// hold. It numbers them afresh from 0, and all planning is in those numbers.
class Sector {
public:
    /// All of a board that is small enough. Its territories keep their numbers.
    explicit Sector(const Board& board);
    /// `centre`, any capitals, and the land that is nearest to `centre`, of a board that is too
    /// large for one sector. They are numbered in that order.
    Sector(const Game& game, const Territories& centre);

    int size() const { return size_; }
    bool is_whole_board() const { return numbers_.size() == 0; }

    /// From the sector's numbering to the board's, and back.
    Territory on_board(Territory t) const { return is_whole_board() ? t : members_[t]; }
    std::optional<Territory> find(Territory t) const { return is_whole_board() ? t : numbers_[t]; }
    /// Those of the board's `territories` that are in the sector.
    TerritorySet find_all(const Territories& territories) const;

private:
    void add(Territory t);

    int size_ = 0;
    Each<Territory> members_;
    PerTerritory<std::optional<Territory>> numbers_;
};

} // namespace coverdisc::risk::hard
