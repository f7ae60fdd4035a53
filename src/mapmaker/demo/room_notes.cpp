#include "mapmaker/demo/room_notes.hpp"

#include "mapmaker/stocking/upkeep.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace coverdisc::mapmaker {
namespace {

std::string note_on_door(Point door, const Dungeon& dungeon) {
    switch (dungeon.door_at(door)) {
    case DoorKind::secret:
        return "A secret door.";
    case DoorKind::gate:
        return "A barred gate.";
    case DoorKind::door:
        return "";
    case DoorKind::locked:
        break;
    }
    for (const auto& [at, item] : dungeon.stock->items) {
        if (item.kind == Item::Kind::key && item.door == door) {
            return fmt::format("A locked door. It needs {}.", item.text);
        }
    }
    return "A locked door.";
}

} // namespace

std::string note_on(Point cell, const Dungeon& dungeon, const std::vector<Room>& rooms) {
    if (const Item* const item = dungeon.item_at(cell)) {
        return item->kind == Item::Kind::key ? fmt::format("Here is {}.", item->text) : item->text;
    }
    const auto room =
        std::ranges::find_if(rooms, [cell](const Room& r) { return r.contains(cell); });
    if (room == rooms.end()) {
        return note_on_door(cell, dungeon);
    }
    const Description* const described = description_of(*room, dungeon);
    if (described == nullptr) {
        return "";
    }
    return fmt::format("{}. {}{}{}", room->number, described->name,
                       described->name.empty() ? "" : ". ", described->text);
}

} // namespace coverdisc::mapmaker
