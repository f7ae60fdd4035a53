#include "mapmaker/stocking/stocker.hpp"

#include "mapmaker/generator/dead_ends.hpp"
#include "mapmaker/generator/digger.hpp"
#include "mapmaker/generator/rooms.hpp"
#include "mapmaker/stocking/routes.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace coverdisc::mapmaker {
namespace {

constexpr int most_rooms_behind_a_secret = 2;
constexpr int wanderers_on_a_die = 6;

/// Goes outwards from the entrance, a cell at a time. So whatever it has stocked when it comes to
/// a door can be reached without passing that door, and is a safe place for the key.
class Stocker {
public:
    Stocker(const Dungeon& dungeon, const Tables& tables, int levels_above)
        : dungeon_(dungeon), tables_(tables), levels_above_(levels_above),
          random_(Random{~dungeon.settings.seed}.next()), deck_(tables, random_.split()),
          routes_(dungeon), rooms_(find_rooms(dungeon)), stops_(routes_.stops.size()),
          is_bottleneck_(find_bottlenecks(routes_)) {}

    Stock run() && {
        stock_.title = deck_.draw("name");
        stock_.story = deck_.draw("story");
        stock_.entrance = routes_.stops.front().cell;
        find_room_entrances();
        count_what_lies_beyond();
        for (int index = 0; index < std::ssize(stops_); ++index) {
            stops_[index].is_hard_to_reach = stops_[routes_.stops[index].before].is_hard_to_reach;
            if (const int room = stops_[index].room_entered; room != 0) {
                stock_room(rooms_[room - 1], index);
            } else if (dungeon_.cells[routes_.stops[index].cell] == Cell::door && index > 0) {
                choose_door(index);
            }
        }
        stock_dead_ends();
        add_wanderers();
        return std::move(stock_);
    }

private:
    /// What is known of each of the routes' stops.
    struct Stop {
        int room_entered = 0; ///< If this is the first cell of it that is reached.
        int rooms_beyond = 0;
        bool leads_to_stairs = false;
        bool is_hard_to_reach = false; ///< It lies beyond a secret door or a gate.
    };

    bool chance(int percent) { return random_.below(100) < percent; }
    int depth_at(int index) const {
        return percent_deep(levels_above_, routes_.stops[index].steps, routes_.stops.back().steps);
    }

    void find_room_entrances() {
        for (const Room& room : rooms_) {
            int first = room.contains(stock_.entrance) ? 0 : static_cast<int>(stops_.size());
            for (const Exit& exit : room.exits) {
                const int index = routes_.index_at[exit.at - exit.way];
                first = index >= 0 ? std::min(first, index) : first;
            }
            if (first < std::ssize(stops_)) {
                stops_[first].room_entered = room.number;
                last_room_stop_ = std::max(last_room_stop_, first);
            }
        }
    }

    void count_what_lies_beyond() {
        for (std::size_t index = stops_.size() - 1; index > 0; --index) {
            Stop& stop = stops_[index];
            stop.rooms_beyond += stop.room_entered != 0 ? 1 : 0;
            stop.leads_to_stairs |= is_stairs(dungeon_.cells[routes_.stops[index].cell]);
            Stop& before = stops_[routes_.stops[index].before];
            before.rooms_beyond += stop.rooms_beyond;
            before.leads_to_stairs |= stop.leads_to_stairs;
        }
    }

    /// Whether a corridor would end at a blank wall there, and so give away a secret door.
    bool would_be_dead_end(Point p) const {
        const auto shows = [&](Point way) {
            const auto door = stock_.doors.find(p + way);
            return dungeon_.is_open(p + way) &&
                   (door == stock_.doors.end() || door->second != DoorKind::secret);
        };
        return !dungeon_.is_in_room(p) && std::ranges::count_if(four_ways, shows) <= 2;
    }

    /// Only a room's doors are chosen, so that the key to the map has somewhere to tell of them.
    void choose_door(int index) {
        const Point door = routes_.stops[index].cell;
        const Point near = routes_.stops[routes_.stops[index].before].cell;
        const auto is_floor = [&](Point way) { return dungeon_.at(door + way) == Cell::floor; };
        Stop& stop = stops_[index];
        if (std::ranges::none_of(four_ways, is_floor) || stop.rooms_beyond == 0) {
            return;
        }
        const bool guards = is_bottleneck_[index];
        const bool can_be_secret = !stop.leads_to_stairs && !stop.is_hard_to_reach &&
                                   stop.rooms_beyond <= most_rooms_behind_a_secret &&
                                   !would_be_dead_end(near) &&
                                   (guards || !would_be_dead_end(door + (door - near)));
        // No key is put behind a gate, so one near the entrance would leave nowhere for any.
        const bool can_be_gate = stop.rooms_beyond <= 1 + std::ssize(rooms_) / 8;
        if (can_be_secret && chance(likelihood(DoorKind::secret, 25))) {
            stock_.doors[door] = DoorKind::secret;
            stop.is_hard_to_reach = true;
        } else if (guards && chance(likelihood(DoorKind::locked, 25)) && hide_key(door, near)) {
            stock_.doors[door] = DoorKind::locked;
        } else if (can_be_gate && chance(likelihood(DoorKind::gate, 12))) {
            stock_.doors[door] = DoorKind::gate;
            stop.is_hard_to_reach = true;
        } else {
            return;
        }
        ++doors_made_[static_cast<std::size_t>(stock_.doors[door])];
    }

    /// The first of each kind is likelier, so that a small dungeon seldom lacks one.
    int likelihood(DoorKind kind, int percent) const {
        return doors_made_[static_cast<std::size_t>(kind)] == 0 ? 3 * percent : percent;
    }

    bool hide_key(Point door, Point near) {
        constexpr int rooms_to_choose_from = 8;
        const int count = std::min(rooms_to_choose_from, static_cast<int>(open_rooms_.size()));
        const int first = count == 0 ? 0 : random_.below(count);
        for (int tried = 0; tried < count; ++tried) {
            const Room& room = *open_rooms_[open_rooms_.size() - 1 - (first + tried) % count];
            if (const auto cell = room.contains(near) ? std::nullopt : free_cell(room)) {
                stock_.items[*cell] = {.kind = Item::Kind::key, .text = name_key(), .door = door};
                return true;
            }
        }
        return false;
    }

    /// No two on a level are alike.
    std::string name_key() {
        const auto round = keys_made_++ / tables_.under("keys").size();
        const std::string& name = deck_.draw("keys");
        return round == 0 ? name : fmt::format("{} marked {}", name, round + 1);
    }

    /// The middle of a room is left for its number, if it can be.
    std::optional<Point> free_cell(const Room& room) {
        constexpr int tries = 12;
        for (int tried = 0; tried < tries; ++tried) {
            const int x = room.area.x + random_.below(room.area.width);
            const Point p{x, room.area.y + random_.below(room.area.height)};
            const bool is_under_number =
                std::abs(2 * (p.x - room.area.x) + 1 - room.area.width) < 3 &&
                std::abs(2 * (p.y - room.area.y) + 1 - room.area.height) < 2;
            if (dungeon_.cells[p] == Cell::floor && room.contains(p) && p != stock_.entrance &&
                !stock_.items.contains(p) && (!is_under_number || tried >= tries - 3)) {
                return p;
            }
        }
        return std::nullopt;
    }

    Item item_from(Item::Kind kind, const std::string& heading, int percent) {
        const std::vector<std::string>& table = tables_.under(heading);
        const auto count = static_cast<int>(table.size());
        const int row = std::clamp(count * percent / 100, 0, count - 1);
        const bool is_peaceful = kind == Item::Kind::monster && table[row].starts_with('+');
        return {kind, table[row].substr(is_peaceful ? 1 : 0),
                1 + std::clamp(percent, 0, 99) * highest_rank / 100, is_peaceful};
    }

    Item any_item(Item::Kind kind, int depth) {
        constexpr std::array headings{"monsters", "traps", "treasures"};
        // Of a few tries, the one that has been seen least.
        constexpr int tries = 6;
        Item best;
        for (int tried = 0; tried < tries; ++tried) {
            Item item = item_from(kind, headings.at(static_cast<std::size_t>(kind)),
                                  depth + random_.between(-14 - 2 * tried, 6 + tried));
            if (tried == 0 || times_used_[item.text] < times_used_[best.text]) {
                best = std::move(item);
            }
        }
        ++times_used_[best.text];
        return best;
    }

    void stock_room(const Room& room, int index) {
        const int depth = depth_at(index);
        const bool is_large = room.area.width * room.area.height >= 30;
        const std::string& opening = deck_.draw(is_large ? "large room" : "small room");
        const std::string& stone = deck_.draw("stone", depth);
        const std::string& furnishing = deck_.draw("room", depth);
        const std::size_t colon = furnishing.find(": ");
        const bool has_name = colon != std::string::npos;
        stock_.descriptions[room.middle()] = {has_name ? furnishing.substr(0, colon) : "",
                                              filled_in(opening, stone) + ' ' +
                                                  furnishing.substr(has_name ? colon + 2 : 0)};

        const bool is_hard_to_reach = stops_[index].is_hard_to_reach;
        if (!is_hard_to_reach) {
            open_rooms_.push_back(&room);
        }
        const auto add_if = [&](bool is_wanted, Item::Kind kind, int further) {
            if (const auto cell = is_wanted ? free_cell(room) : std::nullopt) {
                stock_.items[*cell] = any_item(kind, depth + further);
            }
            return is_wanted;
        };
        if (index == 0) {
            return;
        }
        // The farthest room has the worst of it, and the best.
        const bool is_last = index == last_room_stop_;
        const int further = is_last ? 16 : 0;
        const bool is_guarded =
            add_if(is_last || chance(35 + depth / 4), Item::Kind::monster, further);
        add_if(is_last || is_hard_to_reach || chance(is_guarded ? 50 : 20), Item::Kind::treasure,
               is_hard_to_reach ? further + 10 : further);
        add_if(!is_guarded && chance(22 + depth / 4), Item::Kind::trap, 0);
    }

    /// Where there are few rooms, dead ends stand in for them.
    void stock_dead_ends() {
        const std::vector<Point> tips = find_dead_ends(dungeon_);
        const int percent = std::ssize(rooms_) * 10 >= std::ssize(tips) ? 3 : 14;
        for (const Point tip : tips) {
            const int index = routes_.index_at[tip];
            if (index > 0 && dungeon_.cells[tip] == Cell::corridor && chance(percent)) {
                stock_.items[tip] =
                    any_item(static_cast<Item::Kind>(random_.below(3)), depth_at(index));
            }
        }
        const auto is_treasure = [](const auto& entry) {
            return entry.second.kind == Item::Kind::treasure;
        };
        if (std::ranges::any_of(stock_.items, is_treasure)) {
            return;
        }
        for (int index = static_cast<int>(stops_.size()) - 1; index > 0; --index) {
            const Point cell = routes_.stops[index].cell;
            const Cell kind = dungeon_.cells[cell];
            if ((kind == Cell::floor || kind == Cell::corridor) && !stock_.items.contains(cell)) {
                stock_.items[cell] = any_item(Item::Kind::treasure, depth_at(index));
                return;
            }
        }
    }

    void add_wanderers() {
        const int deepest = depth_at(static_cast<int>(stops_.size()) - 1);
        const int shallowest = std::min(depth_at(0), deepest - 40);
        for (int roll = 0; roll < wanderers_on_a_die; ++roll) {
            const int depth = shallowest + (deepest - shallowest) * (roll + 1) / wanderers_on_a_die;
            stock_.wanderers.push_back(any_item(Item::Kind::monster, depth).text);
        }
    }

    const Dungeon& dungeon_;
    const Tables& tables_;
    int levels_above_;
    Random random_;
    PhraseDeck deck_;
    Routes routes_;
    std::vector<Room> rooms_;
    std::vector<Stop> stops_;
    std::vector<bool> is_bottleneck_;
    int last_room_stop_ = 0;
    /// Those stocked so far that are not hard to reach.
    std::vector<const Room*> open_rooms_;
    std::array<int, door_kind_names.size()> doors_made_{};
    std::map<std::string, int> times_used_;
    std::size_t keys_made_ = 0;
    Stock stock_;
};

} // namespace

Stock make_stock(const Dungeon& dungeon, const Tables& tables, int levels_above) {
    return Stocker{dungeon, tables, levels_above}.run();
}

Dungeon make_level(const Dungeon& top, int depth, const Tables& tables) {
    if (depth == 0) {
        return top;
    }
    Dungeon level = make_dungeon(at_depth(top.settings, depth));
    if (top.stock) {
        level.stock = make_stock(level, tables, depth);
    }
    return level;
}

} // namespace coverdisc::mapmaker
