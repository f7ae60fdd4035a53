#include "mapmaker/demo/explorer.hpp"

#include "mapmaker/demo/room_notes.hpp"
#include "ui/navigation.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cstdlib>
#include <deque>
#include <map>

namespace coverdisc::mapmaker {

std::string Explorer::status() const {
    const int depth = walk_.depth();
    const std::string level =
        depth == 0 ? "" : fmt::format("{} {}. ", std::abs(depth), depth > 0 ? "down" : "up");
    if (!is_on_stairs() && walk_.haul() > 0) {
        return fmt::format("{}Treasure found: {}.", level, walk_.haul());
    }
    if (!is_on_stairs()) {
        return level + "Use the arrows, or click.";
    }
    const bool leads_up = walk_.dungeon().at(walk_.position()) == Cell::stairs_up;
    return fmt::format("{}Stairs: Return goes {}.", level, leads_up ? "up" : "down");
}

std::string Explorer::caption() const {
    if (!walk_.news().empty() || is_doorway(walk_.dungeon().at(walk_.position()))) {
        return walk_.news();
    }
    return note_on(walk_.position(), walk_.dungeon(), walk_.storey().rooms());
}

bool Explorer::press(Key key) {
    route_.clear();
    if (const std::optional<Point> way = ui::arrow_direction(key.code); way && !key.shift) {
        walk_.step(*way);
        return true;
    }
    const bool climbs =
        key.code == KeyCode::enter || key.character() == U'<' || key.character() == U'>';
    if (climbs) {
        take_stairs();
    }
    return climbs;
}

void Explorer::head_for(Point cell) {
    route_.clear();
    if (cell == walk_.position()) {
        take_stairs();
        return;
    }
    if (const Point way = cell - walk_.position();
        std::abs(way.x) + std::abs(way.y) == 1 && !walk_.dungeon().is_open(cell)) {
        // It may be a secret door.
        walk_.step(way);
        return;
    }
    std::map<std::pair<int, int>, Point> came_from;
    const auto from = [&](Point p) -> Point& { return came_from[{p.x, p.y}]; };
    for (std::deque<Point> edge{walk_.position()}; !edge.empty(); edge.pop_front()) {
        if (edge.front() == cell) {
            for (Point p = cell; p != walk_.position(); p = from(p)) {
                route_.push_back(p);
            }
            return;
        }
        for (const Point way : four_ways) {
            const Point next = edge.front() + way;
            if (walk_.storey().is_seen(next) && walk_.dungeon().is_open(next) &&
                !came_from.contains({next.x, next.y})) {
                from(next) = edge.front();
                edge.push_back(next);
            }
        }
    }
}

void Explorer::step_on() {
    if (!is_on_the_way()) {
        return;
    }
    // A shut door takes one step to open, and another to enter.
    const Walk::Outcome outcome = walk_.step(route_.back() - walk_.position());
    if (outcome == Walk::Outcome::moved && walk_.news().empty()) {
        route_.pop_back();
    } else if (outcome != Walk::Outcome::opened_door) {
        route_.clear();
    }
}

void Explorer::take_stairs() {
    route_.clear();
    walk_.take_stairs();
}

void Explorer::toggle_sight() {
    walk_.set_sight(walk_.sight() == Sight::line ? Sight::room : Sight::line);
}

} // namespace coverdisc::mapmaker
