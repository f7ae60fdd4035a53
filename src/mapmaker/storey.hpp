#pragma once

#include "mapmaker/generator/dungeon.hpp"

#include <cstdint>

namespace coverdisc::mapmaker {

enum class Sight {
    line, ///< Whatever a straight line reaches by lamplight.
    room, ///< A whole room on entering it, but elsewhere only the next square.
};

/// One dungeon as a walker has left it: what has been seen, and which doors stand open.
class Storey {
public:
    explicit Storey(Dungeon dungeon);

    const Dungeon& dungeon() const { return dungeon_; }
    bool is_seen(Point p) const { return known_.value_or(p, Known::unseen) != Known::unseen; }
    bool is_shut_door(Point p) const {
        return dungeon_.at(p) == Cell::door && known_[p] != Known::opened;
    }

    void open_door(Point p) { known_[p] = Known::opened; }
    void look_from(Point eye, Sight sight);

private:
    enum class Known : std::uint8_t { unseen, seen, opened };

    void see(Rect area);
    bool is_clear(Point p) const { return dungeon_.is_open(p) && !is_shut_door(p); }
    bool is_in_line_of_sight(Point eye, Point target) const;
    Rect room_around(Point p) const;

    Dungeon dungeon_;
    Grid<Known> known_;
};

} // namespace coverdisc::mapmaker
