#pragma once

#include "core/event.hpp"
#include "mapmaker/walk.hpp"

#include <string>
#include <vector>

namespace coverdisc::mapmaker {

/// A Walk, steered by the arrow keys or by clicking where to go.
class Explorer {
public:
    Explorer(Dungeon dungeon, std::shared_ptr<const Tables> tables)
        : walk_(std::move(dungeon), Sight::line, std::move(tables)) {}

    const Walk& walk() const { return walk_; }
    std::string status() const;
    /// What has just happened, or else what the room is like.
    std::string caption() const;

    /// False if the key is not for walking.
    bool press(Key key);
    /// Sets off for a cell by the shortest way that has been seen. On the walker itself, it takes
    /// any stairs there.
    void head_for(Point cell);
    bool is_on_the_way() const { return !route_.empty(); }
    void step_on();

    bool is_on_stairs() const { return is_stairs(walk_.dungeon().at(walk_.position())); }
    void take_stairs();
    void toggle_sight();

private:
    Walk walk_;
    std::vector<Point> route_; ///< The next cell is last.
};

} // namespace coverdisc::mapmaker
