#include "mapmaker/rooms_json.hpp"

#include "formats/base/text.hpp"
#include "mapmaker/stocking/upkeep.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace coverdisc::mapmaker {
namespace {

std::string members_for(Point p) {
    return fmt::format(R"("x": {}, "y": {})", p.x, p.y);
}

std::string members_for(Rect area) {
    return fmt::format(R"({}, "width": {}, "height": {})", members_for(area.top_left()), area.width,
                       area.height);
}

template <class Items, class Write>
std::string inline_list(const Items& items, Write members) {
    std::string list;
    for (const auto& item : items) {
        list += (list.empty() ? "{" : ", {") + members(item) + '}';
    }
    return '[' + list + ']';
}

std::string members_for(const Room& room, const Dungeon& dungeon, bool has_numbers) {
    std::string members = members_for(room.area);
    if (!room.parts.empty()) {
        members +=
            R"(, "parts": )" + inline_list(room.parts, [](Rect r) { return members_for(r); });
    }
    if (!has_numbers) {
        return members;
    }
    const Description* const described = description_of(room, dungeon);
    const std::string exits = inline_list(room.exits, [&](const Exit& exit) {
        return fmt::format(R"({}, "side": "{}", "kind": "{}", "to": [{}])", members_for(exit.at),
                           side_name(exit.way), exit_kind(dungeon, exit.at),
                           fmt::join(exit.leads_to, ", "));
    });
    return fmt::format(
        R"("number": {}, {}, {}"description": {}, "exits": {})", room.number, members,
        described != nullptr ? R"("name": )" + Json{described->name}.text() + ", " : "",
        described != nullptr ? Json{described->text}.text() : R"("")", exits);
}

std::string members_for(Point at, const Item& item, int room) {
    const std::string members = fmt::format(
        R"({}, "room": {}, "kind": "{}", "text": {})", members_for(at),
        room == 0 ? "null" : std::to_string(room), item.kind_name(), Json{item.text}.text());
    if (item.kind == Item::Kind::key) {
        return members + R"(, "opens": {)" + members_for(item.door) + '}';
    }
    return fmt::format(R"({}, "rank": {}{})", members, item.rank,
                       item.is_peaceful ? R"(, "peaceful": true)" : "");
}

void append(Bytes& json, std::string_view text) {
    json.insert(json.end(), text.begin(), text.end());
}

/// An object to a line. A large map has millions, so they are never held as text twice.
template <class Items, class Write>
void append_list(Bytes& json, std::string_view key, const Items& items, Write members) {
    append(json, fmt::format(",\n  \"{}\": [", key));
    std::string_view before = "\n    {";
    for (const auto& item : items) {
        append(json, std::exchange(before, "},\n    {"));
        append(json, members(item));
    }
    append(json, items.empty() ? "]" : "}\n  ]");
}

Point point_in(const JsonInput& object, const Dungeon& dungeon) {
    const Point p{object["x"].integer(), object["y"].integer()};
    if (!dungeon.cells.contains(p)) {
        object.fail("it is outside the grid");
    }
    return p;
}

template <class Kind, std::size_t Count>
Kind kind_in(const JsonInput& object, const std::array<std::string_view, Count>& names) {
    const auto found = std::ranges::find(names, text::lower_case(object["kind"].string()));
    if (found == names.end()) {
        object["kind"].fail(fmt::format("expected one of {}", fmt::join(names, ", ")));
    }
    return static_cast<Kind>(found - names.begin());
}

std::string text_in(const JsonInput& object, const std::string& key) {
    return object.has(key) ? object[key].string() : "";
}

std::vector<JsonInput> list_in(const JsonInput& object, const std::string& key) {
    return object.has(key) ? object[key].items() : std::vector<JsonInput>{};
}

Item item_in(const JsonInput& object, const Dungeon& dungeon) {
    Item item{kind_in<Item::Kind>(object, Item::kind_names), object["text"].string()};
    if (item.kind == Item::Kind::key) {
        item.door = point_in(object["opens"], dungeon);
        return item;
    }
    item.rank = object.has("rank") ? object["rank"].integer() : 1;
    if (item.rank < 1 || item.rank > highest_rank) {
        object["rank"].fail(fmt::format("it should be from 1 to {}", highest_rank));
    }
    item.is_peaceful = object.has("peaceful") && object["peaceful"].boolean();
    return item;
}

Rect rect_in(const JsonInput& object, const Dungeon& dungeon) {
    const Size grid = dungeon.cells.size();
    return Rect::at(point_in(object, dungeon),
                    {std::clamp(object["width"].integer(), 1, grid.width),
                     std::clamp(object["height"].integer(), 1, grid.height)});
}

/// The middle of the room as it was saved; or if the rows have been edited, what is left of it.
Point anchor_of(const JsonInput& saved, const Dungeon& dungeon) {
    Room room{.area = rect_in(saved, dungeon)};
    for (const JsonInput& part : list_in(saved, "parts")) {
        room.parts.push_back(rect_in(part, dungeon));
    }
    Point anchor = room.middle();
    constexpr int farthest = 8;
    const Rect near = Rect::at(anchor, {1, 1}).inset(-farthest).intersection(room.area);
    for_each_point(dungeon.is_in_room(anchor) ? Rect{} : near,
                   [&](Point p) { anchor = dungeon.is_in_room(p) ? p : anchor; });
    return anchor;
}

} // namespace

std::string_view side_name(Point way) {
    constexpr std::array<std::string_view, 4> names{"north", "west", "east", "south"};
    return names.at(std::ranges::find(four_ways, way) - four_ways.begin());
}

std::string_view exit_kind(const Dungeon& dungeon, Point at) {
    if (dungeon.at(at) == Cell::door) {
        return name_of(dungeon.door_at(at));
    }
    return dungeon.at(at) == Cell::archway ? "archway" : "opening";
}

void append_rooms_and_stock(Bytes& json, const Dungeon& dungeon, bool has_numbers) {
    const std::vector<Room> rooms = find_rooms(dungeon);
    append_list(json, "rooms", rooms,
                [&](const Room& room) { return members_for(room, dungeon, has_numbers); });
    append_list(json, "doors", dungeon.find_all(Cell::door), [&](Point door) {
        return fmt::format(R"({}, "kind": "{}")", members_for(door),
                           name_of(dungeon.door_at(door)));
    });
    if (!dungeon.stock) {
        return;
    }
    const Stock& stock = *dungeon.stock;
    ByCell<int> room_at;
    for (const Room& room : rooms) {
        for (const auto& item : items_in(room, dungeon)) {
            room_at.emplace(item.first, room.number);
        }
    }
    append(json, fmt::format(",\n  \"title\": {},\n  \"story\": {},\n  \"entrance\": {{{}}}",
                             Json{stock.title}.text(), Json{stock.story}.text(),
                             members_for(stock.entrance)));
    append_list(json, "contents", stock.items, [&](const auto& entry) {
        return members_for(entry.first, entry.second, room_at[entry.first]);
    });
    append(json, ",\n  \"wanderers\": " + one_to_a_line(stock.wanderers).text());
}

std::optional<Stock> read_stock(const JsonInput& json, const Dungeon& dungeon) {
    Stock stock{.title = text_in(json, "title"), .story = text_in(json, "story")};
    for (const JsonInput& door : list_in(json, "doors")) {
        if (const auto kind = kind_in<DoorKind>(door, door_kind_names); kind != DoorKind::door) {
            stock.doors[point_in(door, dungeon)] = kind;
        }
    }
    for (const JsonInput& item : list_in(json, "contents")) {
        if (!stock.items.emplace(point_in(item, dungeon), item_in(item, dungeon)).second) {
            item.fail("something else is on that cell");
        }
    }
    for (const JsonInput& room : list_in(json, "rooms")) {
        if (Description words{text_in(room, "name"), text_in(room, "description")};
            words != Description{}) {
            stock.descriptions[anchor_of(room, dungeon)] = std::move(words);
        }
    }
    if (json.has("wanderers")) {
        stock.wanderers = json["wanderers"].strings();
    }
    if (stock == Stock{} && !json.has("entrance")) {
        return std::nullopt;
    }
    stock.entrance =
        json.has("entrance") ? point_in(json["entrance"], dungeon) : dungeon.entrance();
    return stock;
}

} // namespace coverdisc::mapmaker
