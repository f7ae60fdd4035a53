#include "shell/dungeon_games/lattice_locks.hpp"

#include "mapmaker/stocking/routes.hpp"

#include <algorithm>

namespace coverdisc::shell {
namespace {

using mapmaker::Dungeon;

/// Locks are numbered from 1, nearest first. A cell's ward is the number of the last lock on the
/// way to it, or 0. Wards of squares are opened up one after another, each by a single exit.
class LatticeLocker {
public:
    LatticeLocker(std::vector<LatticeRoom>& lattice, const Dungeon& dungeon)
        : lattice_(lattice), dungeon_(dungeon), index_(index_of_squares(lattice)),
          wanted_(lattice.size(), unassigned), ward_(lattice.size(), unassigned) {}

    std::vector<LatticeLock> run() && {
        find_wanted_wards();
        std::vector<LatticeLock> locks;
        open_up(0, 0, 0);
        for (int lock = 1; lock <= std::ssize(doors_); ++lock) {
            if (auto made = lock_a_way_into(lock)) {
                open_up(beyond(made->door_room, made->way), lock, lock);
                locks.push_back(std::move(*made));
            }
            // Spreading adds to the list.
            for (std::size_t next = 0; next < opened_.size();) {
                spread_from(opened_[next++], lock);
            }
        }
        close_ways_between_wards(locks);
        return locks;
    }

private:
    static constexpr int unassigned = -1;

    int room_at(Point cell) const { return index_[square_of(cell, dungeon_)]; }
    int beyond(int room, std::size_t way) const {
        return lattice_[room].ways[way] == Way::none ? unassigned
                                                     : index_[lattice_[room].square + compass[way]];
    }

    /// A square belongs to the outermost ward that has a cell in it. A ward that is left with none
    /// takes the one where it has most cells.
    void find_wanted_wards() {
        const mapmaker::Routes routes{dungeon_};
        std::vector<int> wards(routes.stops.size());
        std::vector<std::map<int, int>> cells_by_room(1);
        for (std::size_t index = 0; index < wards.size(); ++index) {
            const auto& stop = routes.stops[index];
            int& ward = wards[index] = wards[stop.before];
            if (dungeon_.door_at(stop.cell) == mapmaker::DoorKind::locked) {
                doors_.push_back(stop.cell);
                ward = static_cast<int>(doors_.size());
                cells_by_room.emplace_back();
            }
            int& wanted = wanted_[room_at(stop.cell)];
            wanted = wanted == unassigned ? ward : std::min(wanted, ward);
            ++cells_by_room[ward][room_at(stop.cell)];
        }
        std::vector<int> squares_in(cells_by_room.size());
        for (const int ward : wanted_) {
            ++squares_in[ward];
        }
        for (int ward = 1; ward < std::ssize(squares_in); ++ward) {
            std::pair most{0, 0};
            for (const auto& [room, cells] : cells_by_room[ward]) {
                if (room != 0 && (wanted_[room] == 0 || squares_in[wanted_[room]] > 1)) {
                    most = std::max(most, {cells, room});
                }
            }
            if (squares_in[ward] == 0 && most.first > 0) {
                --squares_in[std::exchange(wanted_[most.second], ward)];
                squares_in[ward] = 1;
            }
        }
    }

    void open_up(int room, int ward, int last_lock) {
        ward_[room] = ward;
        opened_.push_back(room);
        for (std::size_t next = opened_.size() - 1; next < opened_.size(); ++next) {
            spread_from(opened_[next], last_lock);
        }
    }

    void spread_from(int room, int last_lock) {
        for (std::size_t way = 0; way < compass.size(); ++way) {
            const int to = beyond(room, way);
            if (to != unassigned && ward_[to] == unassigned && wanted_[to] <= last_lock) {
                ward_[to] = ward_[room];
                opened_.push_back(to);
            }
        }
    }

    std::optional<LatticeLock> lock_a_way_into(int lock) const {
        const auto& items = dungeon_.stock->items;
        const auto key = std::ranges::find_if(items, [&](const auto& entry) {
            return entry.second.kind == mapmaker::Item::Kind::key &&
                   entry.second.door == doors_[lock - 1];
        });
        std::optional<LatticeLock> best;
        for (const int room : key == items.end() ? std::vector<int>{} : opened_) {
            for (std::size_t way = 0; way < compass.size(); ++way) {
                const int to = beyond(room, way);
                if (to != unassigned && ward_[to] == unassigned && wanted_[to] == lock &&
                    (!best || lattice_[room].ways[way] == Way::locked)) {
                    const int lies_in = room_at(key->first);
                    best = {key->second.text,
                            ward_[lies_in] != unassigned ? lies_in : opened_.back(), room, way};
                }
            }
        }
        return best;
    }

    void close_ways_between_wards(const std::vector<LatticeLock>& locks) {
        for (int room = 0; room < std::ssize(lattice_); ++room) {
            for (std::size_t way = 0; way < compass.size(); ++way) {
                Way& kind = lattice_[room].ways[way];
                if (kind != Way::none && ward_[beyond(room, way)] != ward_[room]) {
                    kind = Way::none;
                } else if (kind == Way::locked) {
                    kind = Way::door;
                }
            }
        }
        for (const LatticeLock& lock : locks) {
            LatticeRoom& near = lattice_[lock.door_room];
            near.ways[lock.way] = Way::locked;
            lattice_[index_[near.square + compass[lock.way]]].ways[lock.way ^ 1] = Way::locked;
        }
    }

    std::vector<LatticeRoom>& lattice_;
    const Dungeon& dungeon_;
    Grid<int> index_;
    std::vector<Point> doors_;
    std::vector<int> wanted_;
    std::vector<int> ward_;
    /// The rooms that have a ward, in the order in which they were given one.
    std::vector<int> opened_;
};

} // namespace

std::vector<LatticeLock> lock_lattice(std::vector<LatticeRoom>& lattice, const Dungeon& dungeon) {
    return LatticeLocker{lattice, dungeon}.run();
}

} // namespace coverdisc::shell
