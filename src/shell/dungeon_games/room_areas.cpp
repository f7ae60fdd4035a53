#include "shell/dungeon_games/room_areas.hpp"

#include "core/flood.hpp"
#include "mapmaker/generator/rooms.hpp"

#include <algorithm>
#include <deque>

namespace coverdisc::shell {
namespace {

using mapmaker::Dungeon;
constexpr int nobody = RoomAreas::nobody;

RoomAreas areas_of_rooms(const Dungeon& dungeon) {
    RoomAreas areas{{}, Grid{dungeon.cells.size(), nobody}};
    for (const mapmaker::Room& room : find_rooms(dungeon)) {
        const std::vector<Rect> parts = room.parts.empty() ? std::vector{room.area} : room.parts;
        for (const Rect part : parts) {
            areas.owners.fill(part, static_cast<int>(areas.all.size()));
        }
        areas.all.push_back(
            {std::ranges::max(parts, {}, [](Rect part) { return part.width * part.height; }), {}});
    }
    return areas;
}

/// Spreads from all the rooms at once, and notes which of them meet.
void share_out_passages(RoomAreas& areas, const Dungeon& dungeon) {
    std::deque<Point> queue;
    for_each_point(areas.owners.bounds(), [&](Point p) {
        if (areas.owners[p] != nobody) {
            queue.push_back(p);
        }
    });
    for (; !queue.empty(); queue.pop_front()) {
        const int owner = areas.owners[queue.front()];
        for (const Point way : four_ways) {
            const Point to = queue.front() + way;
            if (areas.owners[to] == nobody && dungeon.is_open(to)) {
                areas.owners[to] = owner;
                queue.push_back(to);
            } else if (areas.owners[to] != nobody && areas.owners[to] != owner) {
                areas.all[owner].neighbours.insert(areas.owners[to]);
            }
        }
    }
}

RoomAreas keep_those_around(RoomAreas areas, int first, int most, int most_neighbours) {
    std::vector<RoomArea> kept;
    std::vector<int> new_index(areas.all.size(), nobody);
    const auto is_full = [&](int index) {
        return std::ssize(kept[index].neighbours) == most_neighbours;
    };
    for (std::deque queue{first}; !queue.empty() && std::ssize(kept) < most; queue.pop_front()) {
        const RoomArea& old = areas.all[queue.front()];
        RoomArea area{old.room, {}};
        for (const int neighbour : old.neighbours) {
            area.neighbours.insert(new_index[neighbour]);
        }
        area.neighbours.erase(nobody);
        if (new_index[queue.front()] != nobody || std::ssize(area.neighbours) > most_neighbours ||
            std::ranges::any_of(area.neighbours, is_full)) {
            continue;
        }
        const auto index = static_cast<int>(kept.size());
        for (const int neighbour : area.neighbours) {
            kept[neighbour].neighbours.insert(index);
        }
        kept.push_back(area);
        new_index[queue.front()] = index;
        queue.insert(queue.end(), old.neighbours.begin(), old.neighbours.end());
    }
    for (int& owner : areas.owners.cells()) {
        owner = owner == nobody ? nobody : new_index[owner];
    }
    return {kept, std::move(areas.owners)};
}

void fill_dead_ends(Grid<int>& owners, const Dungeon& dungeon) {
    for_each_point(owners.bounds(), [&](Point start) {
        flood(start, [&](Point p) {
            const auto is_owned = [&](Point way) { return owners[p + way] != nobody; };
            const bool is_dead_end = owners[p] != nobody && !dungeon.is_in_room(p) &&
                                     std::ranges::count_if(four_ways, is_owned) <= 1;
            if (is_dead_end) {
                owners[p] = nobody;
            }
            return is_dead_end;
        });
    });
}

} // namespace

RoomAreas find_room_areas(const Dungeon& dungeon, int most, int most_neighbours) {
    RoomAreas areas = areas_of_rooms(dungeon);
    if (areas.all.empty()) {
        return areas;
    }
    share_out_passages(areas, dungeon);
    const int first = areas.owners[dungeon.first_room.centre()];
    areas = keep_those_around(std::move(areas), first, most, most_neighbours);
    fill_dead_ends(areas.owners, dungeon);
    return areas;
}

} // namespace coverdisc::shell
