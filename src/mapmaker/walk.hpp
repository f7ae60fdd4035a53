#pragma once

#include "mapmaker/storey.hpp"

#include <map>

namespace coverdisc::mapmaker {

/// Exploring a dungeon, and those that its stairs lead to. Each is dug when first reached, from a
/// seed that follows from the first one's, and is as it was left when the walker comes back.
class Walk {
public:
    enum class Outcome { blocked, moved, opened_door, went_up, went_down };

    explicit Walk(Dungeon dungeon, Sight sight = Sight::line);

    /// `way` is one of `four_ways`. A shut door takes one step to open and another to enter.
    Outcome step(Point way);
    /// Blocked unless the walker is on stairs, and the storey beyond has room for its own.
    Outcome take_stairs();
    void set_sight(Sight sight);

    const Storey& storey() const { return storeys_.at(depth_); }
    const Dungeon& dungeon() const { return storey().dungeon(); }
    Point position() const { return position_; }
    /// Flights of stairs below the start; negative above it.
    int depth() const { return depth_; }
    Sight sight() const { return sight_; }

private:
    void move_to(Point p);

    std::map<int, Storey> storeys_;
    int depth_ = 0;
    Point position_;
    Sight sight_;
};

} // namespace coverdisc::mapmaker
