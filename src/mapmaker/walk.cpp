#include "mapmaker/walk.hpp"

#include "mapmaker/generator/digger.hpp"

#include <algorithm>
#include <utility>

namespace coverdisc::mapmaker {

Walk::Walk(Dungeon dungeon, Sight sight) : sight_(sight) {
    const Point entrance = dungeon.entrance();
    storeys_.emplace(0, std::move(dungeon));
    move_to(entrance);
}

Walk::Outcome Walk::step(Point way) {
    const Point to = position_ + way;
    if (!dungeon().is_open(to)) {
        return Outcome::blocked;
    }
    if (storey().is_shut_door(to)) {
        storeys_.at(depth_).open_door(to);
        move_to(position_);
        return Outcome::opened_door;
    }
    move_to(to);
    return Outcome::moved;
}

Walk::Outcome Walk::take_stairs() {
    const Cell stairs = dungeon().at(position_);
    if (!is_stairs(stairs)) {
        return Outcome::blocked;
    }
    const bool goes_down = stairs == Cell::stairs_down;
    const int depth = depth_ + (goes_down ? 1 : -1);
    if (!storeys_.contains(depth)) {
        try {
            storeys_.emplace(depth,
                             make_dungeon(at_depth(storeys_.at(0).dungeon().settings, depth)));
        } catch (const DigError&) {
            return Outcome::blocked;
        }
    }

    // The nth stairs down meet the nth stairs up. Where there are more of one, they share.
    const std::vector<Point> departures = dungeon().find_all(stairs);
    const auto nth = std::ranges::find(departures, position_) - departures.begin();
    depth_ = depth;
    const std::vector<Point> arrivals =
        dungeon().find_all(goes_down ? Cell::stairs_up : Cell::stairs_down);
    move_to(arrivals.empty() ? dungeon().first_room.centre()
                             : arrivals[nth % std::ssize(arrivals)]);
    return goes_down ? Outcome::went_down : Outcome::went_up;
}

void Walk::set_sight(Sight sight) {
    sight_ = sight;
    move_to(position_);
}

void Walk::move_to(Point p) {
    position_ = p;
    storeys_.at(depth_).look_from(p, sight_);
}

} // namespace coverdisc::mapmaker
