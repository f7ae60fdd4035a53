#pragma once

#include "mapmaker/generator/rooms.hpp"

#include <cstdint>

namespace coverdisc::mapmaker {

enum class Sight {
    line, ///< Whatever a straight line reaches by lamplight.
    room, ///< A whole room on entering it, but elsewhere only the next square.
};

/// One dungeon as a walker has left it: what has been seen and taken, and which doors stand open.
/// A secret door is wall until it is found.
class Storey {
public:
    explicit Storey(Dungeon dungeon);

    const Dungeon& dungeon() const { return dungeon_; }
    bool is_seen(Point p) const { return known_.value_or(p, Known::unseen) != Known::unseen; }
    bool is_shut_door(Point p) const {
        return dungeon_.at(p) == Cell::door && known_[p] != Known::opened;
    }

    bool is_secret_door(Point p) const { return dungeon_.door_at(p) == DoorKind::secret; }
    /// Those of a stocked dungeon.
    const std::vector<Room>& rooms() const { return rooms_; }

    void open_door(Point p);
    std::optional<Item> take_item(Point p);
    void look_from(Point eye, Sight sight);

private:
    enum class Known : std::uint8_t { unseen, seen, opened };

    void see(Rect area);
    bool is_clear(Point p) const;
    bool is_in_line_of_sight(Point eye, Point target) const;
    Rect room_around(Point p) const;

    Dungeon dungeon_;
    Grid<Known> known_;
    std::vector<Room> rooms_;
};

} // namespace coverdisc::mapmaker
