#include "advent/world/reach.hpp"

namespace coverdisc::advent {

std::optional<int> key_for(const Adventure& adventure, RoomId room, Direction direction,
                           const Objects& carried) {
    for (auto [key, end] = adventure.keys_to.equal_range({room, direction}); key != end; ++key) {
        if (carried.contains(key->second)) {
            return key->second;
        }
    }
    return std::nullopt;
}

bool is_locked(const Adventure& adventure, RoomId room, Direction direction,
               const Objects& carried) {
    return adventure.keys_to.contains({room, direction}) &&
           !key_for(adventure, room, direction, carried);
}

std::vector<bool> reach(const Adventure& adventure, RoomId from, Objects carried) {
    std::vector<bool> reached(adventure.links.size());
    std::vector<RoomId> to_visit;
    const auto enter = [&](RoomId room) {
        if (room != RoomId::none && !reached[static_cast<std::size_t>(room)]) {
            reached[static_cast<std::size_t>(room)] = true;
            to_visit.push_back(room);
        }
    };
    // The rooms behind locked doors that have been met, by the key that each is waiting for.
    std::multimap<int, RoomId> waiting;

    for (enter(from); !to_visit.empty();) {
        const RoomId room = to_visit.back();
        to_visit.pop_back();
        for (auto [object, end] = adventure.objects_in.equal_range(room); object != end; ++object) {
            carried.insert(object->second);
            for (auto [door, last] = waiting.equal_range(object->second); door != last; ++door) {
                enter(door->second);
            }
        }
        for (const Direction direction : all_directions) {
            const RoomId next = adventure.beyond(room, direction);
            if (!is_locked(adventure, room, direction, carried)) {
                enter(next);
                continue;
            }
            for (auto [key, end] = adventure.keys_to.equal_range({room, direction}); key != end;
                 ++key) {
                waiting.emplace(key->second, next);
            }
        }
    }
    return reached;
}

} // namespace coverdisc::advent
