// The view by regions: a colour for each, and a badge that gives its bonus.
#pragma once

#include "acorn/painter.hpp"
#include "risk/map/map.hpp"
#include "risk/rules/game.hpp"
#include "risk/screens/board/roster.hpp"

#include <optional>
#include <vector>

namespace coverdisc::risk {

/// The colours are paler than any player's. Land in no region is grey.
acorn::Colour colour_of_region(std::optional<int> region);

class RegionBadges {
public:
    /// Finds each badge a place on or beside its region, clear of the numbers.
    explicit RegionBadges(const Map& map);

    /// A badge takes the colour, and the initial, of whoever holds its region.
    void draw(acorn::Painter& painter, Point origin, const Game& game, const Roster& roster) const;

private:
    std::vector<Rect> boxes_;
};

} // namespace coverdisc::risk
