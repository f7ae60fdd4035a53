#include "shell/dungeon_games/adventure.hpp"

#include "advent/workshop/edits.hpp"
#include "formats/base/text.hpp"
#include "mapmaker/stocking/routes.hpp"
#include "mapmaker/stocking/stocker.hpp"
#include "mapmaker/stocking/upkeep.hpp"
#include "shell/dungeon_games/lattice_locks.hpp"
#include "shell/dungeon_games/room_describer.hpp"
#include "ui/wrap.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace coverdisc::shell {
namespace {

using advent::Direction;
using mapmaker::Cell;
using mapmaker::Dungeon;
using mapmaker::Item;

constexpr int fewest_rooms = 3;
constexpr int line_length = 76;
/// Enough that the strongest monster seldom kills a player who has rested.
constexpr int player_hit_points = 300;

std::string paragraph(std::string_view words) {
    return fmt::format(
        "{}", fmt::join(ui::wrap(advent::workshop::safe_in_prose(words), line_length), "\n"));
}

/// The keys of one of AdVent's lists, for the items of one kind. Those that are alike share a key.
class ItemKeys {
public:
    /// Once the keys run out, an item has that of the one that is nearest to it in rank.
    char32_t key_for(const Item& item) {
        const auto unlikeness = [&](const Item& other) {
            return std::pair{other.text != item.text, std::abs(other.rank - item.rank)};
        };
        auto found = std::ranges::min_element(items_, {}, unlikeness);
        if ((found == items_.end() || *found != item) && items_.size() < keys.size()) {
            found = items_.insert(items_.end(), item);
        }
        return keys[found - items_.begin()];
    }

    template <class Make>
    void for_each(Make make) const {
        for (std::size_t index = 0; index < items_.size(); ++index) {
            make(keys[index], items_[index]);
        }
    }

private:
    static constexpr std::u32string_view keys = advent::usable_keys;

    std::vector<Item> items_;
};

/// One storey, as it is being made into rooms.
struct Storey {
    const Dungeon& dungeon;
    std::vector<LatticeRoom> lattice;
    Grid<int> index = index_of_squares(lattice);
    std::vector<advent::Room> rooms = std::vector<advent::Room>(lattice.size());

    int room_at(Point cell) const { return index[square_of(cell, dungeon)]; }

    /// An AdVent room has one monster and one treasure, so a second goes to the nearest that is
    /// free. The way in stays empty. Null if there is nowhere.
    advent::Pointer* place_for(Point cell, advent::Pointer advent::Room::*pointer) {
        std::vector<int> queue{room_at(cell)};
        std::vector<bool> is_queued(lattice.size());
        for (std::size_t next = 0; next < queue.size(); ++next) {
            const int room = queue[next];
            if (room != 0 && !(rooms[room].*pointer).key) {
                return &(rooms[room].*pointer);
            }
            for (std::size_t way = 0; way < compass.size(); ++way) {
                const int to = lattice[room].ways[way] == Way::none
                                   ? room
                                   : index[lattice[room].square + compass[way]];
                if (!is_queued[to]) {
                    is_queued[to] = true;
                    queue.push_back(to);
                }
            }
        }
        return nullptr;
    }
};

class AdventureBuilder {
public:
    AdventureBuilder(const Dungeon& top, const mapmaker::Tables& tables, int storeys)
        : deck_(tables, Random{top.settings.seed}), storeys_(storeys), title_(top.stock->title),
          story_(top.stock->story) {}

    /// Call this from the top storey down. Each is moved so that its entrance lies under the stairs
    /// above.
    void add_storey(const Dungeon& dungeon, std::vector<LatticeRoom> lattice) {
        const std::vector<LatticeLock> locks = lock_lattice(lattice, dungeon);
        Storey storey{dungeon, std::move(lattice)};
        const int way_down = depth_ + 1 < storeys_ ? farthest_stairs(storey) : -1;
        lay_out(storey, way_down);
        describe(storey);
        furnish(storey);
        for (const LatticeLock& lock : locks) {
            files_.objects.push_back({.at = storey.rooms[lock.key_room].at,
                                      .name = advent::workshop::safe_in_record(lock.key),
                                      .door_at = storey.rooms[lock.door_room].at,
                                      .door = advent::all_directions[lock.way]});
        }
        if (way_down >= 0) {
            entrance_ = storey.rooms[way_down].at;
            --entrance_.z;
        }
        files_.rooms.insert(files_.rooms.end(), storey.rooms.begin(), storey.rooms.end());
        ++depth_;
    }

    advent::AdventureFiles finish() && {
        using advent::workshop::safe_in_record;
        monsters_.for_each([this](char32_t key, const Item& item) {
            files_.monsters.push_back({.key = key,
                                       .attack = 9 + item.rank,
                                       .description = safe_in_record(item.text),
                                       .hit_points = 34 + 2 * item.rank,
                                       .hostile = !item.is_peaceful});
        });
        treasures_.for_each([this](char32_t key, const Item& item) {
            files_.treasures.push_back({key, safe_in_record(item.text), item.value()});
        });
        files_.denomination = "Gold Pieces";
        files_.hit_points = player_hit_points;
        files_.introduction = introduction();
        return std::move(files_);
    }

private:
    /// Storeys can be lined up by only one flight, so the others are left out.
    static int farthest_stairs(const Storey& storey) {
        int farthest = 0;
        for (const Point cell : storey.dungeon.find_all(Cell::stairs_down)) {
            farthest = std::max(farthest, storey.room_at(cell));
        }
        return farthest;
    }

    void lay_out(Storey& storey, int way_down) const {
        for (int index = 0; index < std::ssize(storey.rooms); ++index) {
            const LatticeRoom& source = storey.lattice[index];
            const Point away = source.square - storey.lattice.front().square;
            advent::Room& room = storey.rooms[index];
            room.at = {entrance_.x + away.x, entrance_.y - away.y, entrance_.z};
            for (std::size_t way = 0; way < compass.size(); ++way) {
                room.exits[way] = source.ways[way] != Way::none;
            }
            room.exits[index_of(Direction::up)] = depth_ > 0 && index == 0;
            room.exits[index_of(Direction::down)] = index == way_down;
        }
    }

    void describe(Storey& storey) {
        std::vector<const mapmaker::Description*> own(storey.rooms.size());
        for (const auto& [cell, description] : storey.dungeon.stock->descriptions) {
            own[storey.room_at(cell)] = &description;
        }
        std::vector<std::string> traps(storey.rooms.size());
        for (const auto& [cell, item] : storey.dungeon.stock->items) {
            if (item.kind == Item::Kind::trap) {
                traps[storey.room_at(cell)] =
                    " Someone has sprung a trap here, and left a note: '" + item.text + "'";
            }
        }
        const int farthest = storey.lattice.back().steps_from_entrance;
        for (std::size_t index = 0; index < own.size(); ++index) {
            const LatticeRoom& source = storey.lattice[index];
            advent::Room& room = storey.rooms[index];
            const int deep = mapmaker::percent_deep(depth_, source.steps_from_entrance, farthest);
            std::string words =
                own[index] != nullptr ? own[index]->text : describe_place(source, deep, deck_);
            words += traps[index] + describe_ways(source, deck_);
            for (const Direction stairs : {Direction::up, Direction::down}) {
                if (room.exits[index_of(stairs)]) {
                    words += ' ' + deck_.draw("stairs " + std::string{name_of(stairs)});
                }
            }
            const bool has_name = own[index] != nullptr && !own[index]->name.empty();
            room.description = paragraph((has_name ? own[index]->name + '\n' : "") + words);
        }
    }

    void furnish(Storey& storey) {
        for (const auto& [cell, item] : storey.dungeon.stock->items) {
            const bool is_monster = item.kind == Item::Kind::monster;
            if (!is_monster && item.kind != Item::Kind::treasure) {
                continue;
            }
            if (advent::Pointer* const place = storey.place_for(
                    cell, is_monster ? &advent::Room::monster : &advent::Room::treasure)) {
                place->key = (is_monster ? monsters_ : treasures_).key_for(item);
            }
        }
    }

    std::string introduction() const {
        const auto treasures = std::ranges::count_if(
            files_.rooms, [](const advent::Room& room) { return room.treasure.key.has_value(); });
        const std::string task = fmt::format(
            "There are {} to explore, on {}. Find {} and you have won. The farther you go, the "
            "richer the pickings and the worse the company, so rest between fights.",
            text::counted(std::ssize(files_.rooms), "place"), text::counted(storeys_, "level"),
            treasures == 1 ? "the treasure" : fmt::format("all {} treasures", treasures));
        return fmt::format("{}{}\n\n{}\n\n{}",
                           std::string(std::max(0, line_length - text::length(title_)) / 2, ' '),
                           paragraph(title_), paragraph(story_), paragraph(task));
    }

    mapmaker::PhraseDeck deck_;
    int storeys_;
    std::string title_;
    std::string story_;
    int depth_ = 0;
    advent::Coordinates entrance_ = advent::start_coordinates;
    ItemKeys monsters_;
    ItemKeys treasures_;
    advent::AdventureFiles files_;
};

/// An adventure needs contents in any case, but has locks and secrets only if they were asked for.
Dungeon storey_of(const Dungeon& top, int depth, const mapmaker::Tables& tables) {
    Dungeon storey = make_level(top, depth, tables);
    if (!storey.stock) {
        storey.stock = make_stock(storey, tables, depth);
        storey.stock->doors.clear();
    }
    return storey;
}

} // namespace

advent::AdventureFiles adventure_in(const Dungeon& top, int storeys, const std::string& folder,
                                    const mapmaker::Tables& tables) {
    std::optional<AdventureBuilder> builder;
    for (int depth = 0; depth < storeys; ++depth) {
        const Dungeon dungeon = storey_of(top, depth, tables);
        if (depth + 1 < storeys && dungeon.find_all(Cell::stairs_down).empty()) {
            throw InputError(folder, "",
                             "there are no stairs to a second level; try a NumStairsDown of 1");
        }
        std::vector<LatticeRoom> lattice = find_lattice_rooms(dungeon);
        if (std::ssize(lattice) < fewest_rooms) {
            throw InputError(folder, "",
                             fmt::format("the dungeon is too small: it makes {}, and an adventure "
                                         "needs {}; try a larger size or a higher level",
                                         text::counted(std::ssize(lattice), "place"),
                                         fewest_rooms));
        }
        (builder ? *builder : builder.emplace(dungeon, tables, storeys))
            .add_storey(dungeon, std::move(lattice));
    }
    return std::move(builder).value().finish();
}

Files dungeon_as_adventure(const Dungeon& top, int storeys, const std::string& folder,
                           const mapmaker::Tables& tables) {
    Files files;
    for (auto& [name, bytes] : write_adventure(adventure_in(top, storeys, folder, tables))) {
        files.push_back({name, std::move(bytes)});
    }
    return files;
}

} // namespace coverdisc::shell
