#include "shell/dungeon_games/estates.hpp"

#include "core/flood.hpp"

#include <algorithm>
#include <deque>

namespace coverdisc::shell {
namespace {

using mapmaker::Dungeon;
constexpr int nobody = Estates::nobody;

Estates find_rooms(const Dungeon& dungeon) {
    Estates estates{{}, Grid{dungeon.cells.size(), nobody}};
    const auto is_free = [&](Point p) {
        return dungeon.is_in_room(p) && estates.owners[p] == nobody;
    };
    for_each_point(dungeon.cells.bounds(), [&](Point corner) {
        if (!is_free(corner)) {
            return;
        }
        // The largest rectangle from this corner. It is the whole room, unless a map was edited.
        Rect room = Rect::at(corner, {1, 1});
        while (is_free({room.right(), room.y})) {
            ++room.width;
        }
        const auto is_row_free = [&](int y) {
            bool all = true;
            for_each_point({room.x, y, room.width, 1}, [&](Point p) { all = all && is_free(p); });
            return all;
        };
        while (is_row_free(room.bottom())) {
            ++room.height;
        }
        flood(corner, [&](Point p) {
            const bool takes = is_free(p);
            if (takes) {
                estates.owners[p] = static_cast<int>(estates.all.size());
            }
            return takes;
        });
        estates.all.push_back({room, {}});
    });
    return estates;
}

/// Spreads from all the rooms at once, and notes which of them meet.
void share_out_passages(Estates& estates, const Dungeon& dungeon) {
    std::deque<Point> edge;
    for_each_point(estates.owners.bounds(), [&](Point p) {
        if (estates.owners[p] != nobody) {
            edge.push_back(p);
        }
    });
    for (; !edge.empty(); edge.pop_front()) {
        const int owner = estates.owners[edge.front()];
        for (const Point way : four_ways) {
            const Point to = edge.front() + way;
            if (estates.owners[to] == nobody && dungeon.is_open(to)) {
                estates.owners[to] = owner;
                edge.push_back(to);
            } else if (estates.owners[to] != nobody && estates.owners[to] != owner) {
                estates.all[owner].neighbours.insert(estates.owners[to]);
            }
        }
    }
}

Estates keep_those_around(Estates estates, int first, int most, int most_neighbours) {
    std::vector<Estate> kept;
    std::vector<int> new_index(estates.all.size(), nobody);
    const auto is_full = [&](int index) {
        return std::ssize(kept[index].neighbours) == most_neighbours;
    };
    for (std::deque edge{first}; !edge.empty() && std::ssize(kept) < most; edge.pop_front()) {
        const Estate& old = estates.all[edge.front()];
        Estate estate{old.room, {}};
        for (const int neighbour : old.neighbours) {
            estate.neighbours.insert(new_index[neighbour]);
        }
        estate.neighbours.erase(nobody);
        if (new_index[edge.front()] != nobody || std::ssize(estate.neighbours) > most_neighbours ||
            std::ranges::any_of(estate.neighbours, is_full)) {
            continue;
        }
        const auto index = static_cast<int>(kept.size());
        for (const int neighbour : estate.neighbours) {
            kept[neighbour].neighbours.insert(index);
        }
        kept.push_back(estate);
        new_index[edge.front()] = index;
        edge.insert(edge.end(), old.neighbours.begin(), old.neighbours.end());
    }
    for (int& owner : estates.owners.cells()) {
        owner = owner == nobody ? nobody : new_index[owner];
    }
    return {kept, std::move(estates.owners)};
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

Estates find_estates(const Dungeon& dungeon, int most, int most_neighbours) {
    Estates estates = find_rooms(dungeon);
    if (estates.all.empty()) {
        return estates;
    }
    share_out_passages(estates, dungeon);
    const int first = estates.owners[dungeon.first_room.centre()];
    estates = keep_those_around(std::move(estates), first, most, most_neighbours);
    fill_dead_ends(estates.owners, dungeon);
    return estates;
}

} // namespace coverdisc::shell
