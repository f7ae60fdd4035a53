#include "mapmaker/storey.hpp"

#include <cstdlib>
#include <utility>

namespace coverdisc::mapmaker {
namespace {

constexpr int lamp_reach = 10;

Rect around(Point p, int reach) {
    return Rect::at(p, {1, 1}).inset(-reach);
}

} // namespace

Storey::Storey(Dungeon dungeon) : dungeon_(std::move(dungeon)), known_(dungeon_.cells.size()) {
    if (!dungeon_.stock) {
        return;
    }
    rooms_ = find_rooms(dungeon_);
    for (const auto& [door, kind] : dungeon_.stock->doors) {
        if (kind == DoorKind::secret) {
            dungeon_.cells[door] = Cell::wall;
        }
    }
}

void Storey::open_door(Point p) {
    dungeon_.cells[p] = Cell::door;
    known_[p] = Known::opened;
}

std::optional<Item> Storey::take_item(Point p) {
    auto taken = dungeon_.stock ? dungeon_.stock->items.extract(p) : ByCell<Item>::node_type{};
    return taken ? std::optional{std::move(taken.mapped())} : std::nullopt;
}

bool Storey::is_clear(Point p) const {
    return dungeon_.is_open(p) && (!is_shut_door(p) || dungeon_.door_at(p) == DoorKind::gate);
}

void Storey::look_from(Point eye, Sight sight) {
    see(around(eye, 1));
    if (sight == Sight::room) {
        if (dungeon_.is_in_room(eye)) {
            see(room_around(eye).inset(-1));
        }
        return;
    }
    for_each_point(around(eye, lamp_reach), [&](Point target) {
        const Point away = target - eye;
        if (away.x * away.x + away.y * away.y > lamp_reach * lamp_reach || !is_clear(target) ||
            !is_in_line_of_sight(eye, target)) {
            return;
        }
        // Lines graze walls and miss some, so walls and the openings in them are seen along with
        // the ground beside them.
        see(around(target, 1));
    });
}

void Storey::see(Rect area) {
    for_each_point(area.intersection(known_.bounds()),
                   [&](Point p) { known_[p] = std::max(known_[p], Known::seen); });
}

/// Follows the line a side at a time, so that it cannot slip between two corners.
bool Storey::is_in_line_of_sight(Point eye, Point target) const {
    const Point away = target - eye;
    const Point span{std::abs(away.x), std::abs(away.y)};
    Point at = eye;
    for (Point gone; at != target;) {
        const Point across{away.x < 0 ? -1 : 1, 0};
        const Point down{0, away.y < 0 ? -1 : 1};
        const int lead = (2 * gone.x + 1) * span.y - (2 * gone.y + 1) * span.x;
        const bool goes_across = lead < 0 || (lead == 0 && is_clear(at + across));
        at = at + (goes_across ? across : down);
        gone = gone + (goes_across ? Point{1, 0} : Point{0, 1});
        if (!is_clear(at)) {
            return false;
        }
    }
    return true;
}

Rect Storey::room_around(Point p) const {
    const auto last_towards = [&](Point way) {
        Point last = p;
        while (dungeon_.is_in_room(last + way)) {
            last = last + way;
        }
        return last;
    };
    const Point corner{last_towards({-1, 0}).x, last_towards({0, -1}).y};
    return Rect::at(corner,
                    {last_towards({1, 0}).x - corner.x + 1, last_towards({0, 1}).y - corner.y + 1});
}

} // namespace coverdisc::mapmaker
