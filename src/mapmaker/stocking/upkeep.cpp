#include "mapmaker/stocking/upkeep.hpp"

#include "core/flood.hpp"

#include <fmt/core.h>

#include <set>
#include <utility>

namespace coverdisc::mapmaker {
namespace {

using Cells = std::set<Point, ReadingOrder>;

/// `cells`, with wall wherever can be reached from `start`.
Grid<Cell> cut_off_from(Point start, Grid<Cell> cells) {
    flood(start, [&](Point p) { return std::exchange(cells[p], Cell::wall) != Cell::wall; });
    return cells;
}

/// Explores with the keys that it finds. Whenever it is stuck at a locked door, it takes off that
/// lock, and goes on.
void explore_and_unlock(Dungeon& dungeon) {
    Stock& stock = *dungeon.stock;
    Grid<Cell> unreached = dungeon.cells;
    Cells have_keys;
    Cells waiting;
    std::vector<Point> starts{stock.entrance};
    const auto enter = [&](Point p) {
        if (unreached[p] == Cell::door && dungeon.door_at(p) == DoorKind::locked &&
            !have_keys.contains(p)) {
            waiting.insert(p);
            return false;
        }
        if (std::exchange(unreached[p], Cell::wall) == Cell::wall) {
            return false;
        }
        if (const Item* const item = dungeon.item_at(p);
            item != nullptr && item->kind == Item::Kind::key) {
            have_keys.insert(item->door);
            if (waiting.erase(item->door) > 0) {
                starts.push_back(item->door);
            }
        }
        return true;
    };
    while (!starts.empty() || !waiting.empty()) {
        if (starts.empty()) {
            starts.push_back(waiting.extract(waiting.begin()).value());
            stock.doors.erase(starts.back());
        }
        const Point start = starts.back();
        starts.pop_back();
        flood(start, enter);
    }
}

/// Calls `visit` with each entry of `values` that is on the floor of `room`.
template <class Value, class Visit>
void for_each_in(const Room& room, const ByCell<Value>& values, Visit visit) {
    for (int y = room.area.y; y < room.area.bottom(); ++y) {
        const auto end = values.lower_bound({room.area.right(), y});
        for (auto entry = values.lower_bound({room.area.x, y}); entry != end; ++entry) {
            if (room.contains(entry->first)) {
                visit(entry->first, entry->second);
            }
        }
    }
}

} // namespace

std::vector<std::string> fit_stock_to_cells(Dungeon& dungeon) {
    std::vector<std::string> changes;
    if (!dungeon.stock) {
        return changes;
    }
    Stock& stock = *dungeon.stock;
    const auto note = [&](bool applies, std::string_view what, Point at, std::string_view change) {
        if (applies) {
            changes.push_back(fmt::format("the {} at {},{} {}", what, at.x, at.y, change));
        }
        return applies;
    };
    note(stock.entrance != dungeon.entrance(), "entrance", stock.entrance,
         "is in a wall, and is moved");
    stock.entrance = dungeon.entrance();
    std::erase_if(stock.doors, [&](const auto& door) {
        return note(dungeon.at(door.first) != Cell::door, "door", door.first,
                    "is not in the rows, and is left out");
    });
    std::erase_if(stock.descriptions, [&](const auto& room) {
        return note(!dungeon.is_open(room.first), "room", room.first,
                    "has gone, and its description with it");
    });
    std::erase_if(stock.items, [&](const auto& entry) {
        const auto& [at, item] = entry;
        const bool is_key = item.kind == Item::Kind::key;
        if (is_key && dungeon.door_at(item.door) != DoorKind::locked) {
            return note(true, "key", at, "has no locked door, and is left out");
        }
        if (is_key && !dungeon.is_open(at)) {
            stock.doors.erase(item.door);
            return note(true, "key", at,
                        "is in a wall, so it is left out and its door is unlocked");
        }
        return note(!dungeon.is_open(at), item.kind_name(), at, "is in a wall, and is left out");
    });
    return changes;
}

void unlock_impassable(Dungeon& dungeon) {
    if (dungeon.stock) {
        explore_and_unlock(dungeon);
        fit_stock_to_cells(dungeon);
    }
}

std::optional<Point> find_unreachable(const Dungeon& dungeon) {
    const Grid<Cell> left = cut_off_from(dungeon.first_room.centre(), dungeon.cells);
    const auto found =
        std::ranges::find_if(left.cells(), [](Cell cell) { return cell != Cell::wall; });
    const auto index = static_cast<int>(found - left.cells().begin());
    return found == left.cells().end()
               ? std::nullopt
               : std::optional{Point{index % left.width(), index / left.width()}};
}

Dungeon without_secrets(Dungeon dungeon) {
    if (!dungeon.stock) {
        return dungeon;
    }
    Stock seen{.title = dungeon.stock->title, .entrance = dungeon.stock->entrance};
    for (const auto& [door, kind] : dungeon.stock->doors) {
        if (kind == DoorKind::secret) {
            dungeon.cells[door] = Cell::wall;
        } else if (kind == DoorKind::gate) {
            seen.doors.emplace(door, kind);
        }
    }
    dungeon.stock = std::move(seen);
    return dungeon;
}

Dungeon for_players(Dungeon dungeon) {
    dungeon = without_secrets(std::move(dungeon));
    const Grid<Cell> hidden = cut_off_from(dungeon.entrance(), dungeon.cells);
    for_each_point(hidden.bounds(), [&](Point p) {
        dungeon.cells[p] = hidden[p] != Cell::wall ? Cell::wall : dungeon.cells[p];
    });
    if (!dungeon.is_open(dungeon.first_room.centre())) {
        dungeon.first_room = Rect::at(dungeon.entrance(), {1, 1});
    }
    fit_stock_to_cells(dungeon);
    dungeon.settings.seed = 0;
    return dungeon;
}

const Description* description_of(const Room& room, const Dungeon& dungeon) {
    const Description* first = nullptr;
    if (dungeon.stock) {
        for_each_in(room, dungeon.stock->descriptions, [&](Point, const Description& found) {
            first = first != nullptr ? first : &found;
        });
    }
    return first;
}

std::vector<std::pair<Point, const Item*>> items_in(const Room& room, const Dungeon& dungeon) {
    std::vector<std::pair<Point, const Item*>> items;
    if (dungeon.stock) {
        for_each_in(room, dungeon.stock->items,
                    [&](Point at, const Item& item) { items.emplace_back(at, &item); });
    }
    return items;
}

} // namespace coverdisc::mapmaker
