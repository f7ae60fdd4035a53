#include "mapmaker/walk.hpp"

#include "mapmaker/generator/digger.hpp"
#include "mapmaker/stocking/stocker.hpp"

#include <algorithm>
#include <utility>

namespace coverdisc::mapmaker {

Walk::Walk(Dungeon dungeon, Sight sight, std::shared_ptr<const Tables> tables)
    : sight_(sight), tables_(std::move(tables)) {
    const Point entrance = dungeon.entrance();
    storeys_.emplace(0, std::move(dungeon));
    move_to(entrance);
}

Walk::Outcome Walk::step(Point way) {
    const Point to = position_ + way;
    news_.clear();
    if (storey().is_shut_door(to) || (!dungeon().is_open(to) && storey().is_secret_door(to))) {
        return open_door(to);
    }
    if (!dungeon().is_open(to)) {
        return Outcome::blocked;
    }
    move_to(to);
    if (const std::optional<Item> item = storeys_.at(depth_).take_item(to)) {
        meet(*item);
    }
    return Outcome::moved;
}

Walk::Outcome Walk::open_door(Point door) {
    const DoorKind kind = dungeon().door_at(door);
    if (kind == DoorKind::locked) {
        const auto key = keys_[depth_].find(door);
        if (key == keys_[depth_].end()) {
            news_ = "The door is locked, and you have not found its key.";
            return Outcome::locked;
        }
        news_ = "You unlock the door with " + key->second + '.';
    } else if (kind != DoorKind::door) {
        news_ =
            kind == DoorKind::secret ? "You have found a secret door!" : "You heave up the gate.";
    }
    storeys_.at(depth_).open_door(door);
    move_to(position_);
    return Outcome::opened_door;
}

void Walk::meet(const Item& item) {
    switch (item.kind) {
    case Item::Kind::key:
        keys_[depth_][item.door] = item.text;
        news_ = "You pick up " + item.text + '.';
        break;
    case Item::Kind::treasure:
        haul_ += item.value();
        news_ = item.text + " It is worth " + std::to_string(item.value()) + '.';
        break;
    case Item::Kind::trap:
        news_ = "A trap! " + item.text;
        break;
    case Item::Kind::monster:
        news_ = item.text + (item.is_peaceful ? " It lets you by." : " You see it off.");
    }
}

Walk::Outcome Walk::take_stairs() {
    const Cell stairs = dungeon().at(position_);
    if (!is_stairs(stairs)) {
        return Outcome::blocked;
    }
    news_.clear();
    const bool goes_down = stairs == Cell::stairs_down;
    const int depth = depth_ + (goes_down ? 1 : -1);
    if (!storeys_.contains(depth)) {
        try {
            storeys_.emplace(depth, make_level(storeys_.at(0).dungeon(), depth, *tables_));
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
