#pragma once

#include "risk/players/hard/situation.hpp"

namespace coverdisc::risk::hard {

/// What the enemy could do to a position before our next turn.
class Dangers {
public:
    Dangers(const Situation& situation, const Position& position);

    /// In territories and units, with regions left out.
    float expected_loss() const { return expected_loss_; }
    float largest_army() const { return largest_army_; }
    float chance_of_holding(TerritorySet land) const;

private:
    float army_against(Territory t) const;

    const Situation& situation_;
    const Position& position_;
    Each<float> threat_;
    float expected_loss_ = 0;
    float largest_army_ = 0;
};

} // namespace coverdisc::risk::hard
