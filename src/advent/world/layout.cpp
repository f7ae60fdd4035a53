#include "advent/world/layout.hpp"

#include <algorithm>

namespace coverdisc::advent {
namespace {

/// One number that sorts and adds as the coordinates do, since 4096 is more than their range.
constexpr std::int64_t packed(Coordinates at) {
    return (at.x * std::int64_t{4096} + at.y) * 4096 + at.z;
}

std::size_t room_index(RoomId id) {
    return static_cast<std::size_t>(id);
}

} // namespace

Coordinates step(Coordinates from, Direction direction, Axes axes) {
    const auto towards = [direction](Direction positive) {
        if (direction == positive) {
            return 1;
        }
        return direction == opposite(positive) ? -1 : 0;
    };
    return {from.x + towards(Direction::east) * axes.east,
            from.y + towards(Direction::north) * axes.north,
            from.z + towards(Direction::up) * axes.up};
}

Layout::Layout(const std::vector<Room>& rooms) {
    sorted_.reserve(rooms.size());
    for (const Room& room : rooms) {
        sorted_.emplace_back(packed(room.at), static_cast<RoomId>(sorted_.size()));
    }
    std::ranges::sort(sorted_);
    for (std::size_t i = 1; i < sorted_.size(); ++i) {
        if (sorted_[i].first == sorted_[i - 1].first) {
            repeats_.push_back(sorted_[i].second);
        }
    }
    std::ranges::sort(repeats_);

    decltype(neighbours_)::value_type alone{};
    alone.fill(RoomId::none);
    neighbours_.assign(rooms.size(), alone);
    axes_.east = join(rooms, {1, 0, 0}, Direction::east);
    axes_.north = join(rooms, {0, 1, 0}, Direction::north);
    axes_.up = join(rooms, {0, 0, 1}, Direction::up);
}

template <class Visit>
void Layout::for_each_pair(Coordinates offset, Visit visit) const {
    auto higher = sorted_.begin();
    for (const auto& [key, lower] : sorted_) {
        const std::int64_t wanted = key + packed(offset);
        while (higher != sorted_.end() && higher->first < wanted) {
            ++higher;
        }
        if (higher != sorted_.end() && higher->first == wanted) {
            visit(lower, higher->second);
        }
    }
}

/// Chooses one axis's sign, and records the neighbours along it.
int Layout::join(const std::vector<Room>& rooms, Coordinates offset, Direction forwards) {
    const std::size_t on = index_of(forwards);
    const std::size_t back = index_of(opposite(forwards));
    const auto score = [&](RoomId from, RoomId to) {
        const int exits = (rooms[room_index(from)].exits[on] ? 1 : 0) +
                          (rooms[room_index(to)].exits[back] ? 1 : 0);
        return exits * exits;
    };
    long long for_positive = 0;
    for_each_pair(offset, [&](RoomId lower, RoomId higher) {
        for_positive += score(lower, higher) - score(higher, lower);
    });
    const bool is_positive = for_positive >= 0;
    for_each_pair(offset, [&](RoomId lower, RoomId higher) {
        neighbours_[room_index(lower)][is_positive ? on : back] = higher;
        neighbours_[room_index(higher)][is_positive ? back : on] = lower;
    });
    return is_positive ? 1 : -1;
}

RoomId Layout::find(Coordinates at) const {
    const auto found = std::ranges::lower_bound(sorted_, std::pair{packed(at), RoomId::none});
    return found != sorted_.end() && found->first == packed(at) ? found->second : RoomId::none;
}

RoomId Layout::next_to(RoomId room, Direction direction) const {
    return neighbours_[room_index(room)][index_of(direction)];
}

} // namespace coverdisc::advent
