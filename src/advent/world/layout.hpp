#pragma once

#include "advent/world/adventure.hpp"

#include <cstdint>

namespace coverdisc::advent {

/// The coordinates of the next room in that direction.
Coordinates step(Coordinates from, Direction direction, Axes axes);

/// Which rooms lie next to which, and so which way the axes must run.
class Layout {
public:
    explicit Layout(const std::vector<Room>& rooms);

    /// Rooms whose coordinates an earlier one already has.
    const std::vector<RoomId>& repeats() const { return repeats_; }

    /// The signs under which most exits lead to rooms, and best of all to rooms with a way back.
    /// On a tie, east, north and up are positive.
    Axes axes() const { return axes_; }

    RoomId find(Coordinates at) const;
    /// The neighbouring room, even if no exit leads to it.
    RoomId next_to(RoomId room, Direction direction) const;

private:
    /// Calls `visit(lower, higher)` for each pair of rooms that are one `offset` apart.
    template <class Visit>
    void for_each_pair(Coordinates offset, Visit visit) const;
    int join(const std::vector<Room>& rooms, Coordinates offset, Direction forwards);

    /// Packed coordinates, in order. Neighbours along an axis are then found by one merge, where
    /// a hash table would miss the cache for every exit.
    std::vector<std::pair<std::int64_t, RoomId>> sorted_;
    std::vector<RoomId> repeats_;
    std::vector<std::array<RoomId, all_directions.size()>> neighbours_;
    Axes axes_;
};

} // namespace coverdisc::advent
