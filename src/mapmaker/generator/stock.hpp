// What has been put into a dungeon. All of it is fixed to cells, so it outlasts an edit to the map.
#pragma once

#include "formats/base/geometry.hpp"

#include <array>
#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace coverdisc::mapmaker {

/// Reading order.
constexpr bool is_before(Point a, Point b) {
    return a.y != b.y ? a.y < b.y : a.x < b.x;
}

struct ReadingOrder {
    constexpr bool operator()(Point a, Point b) const { return is_before(a, b); }
};

template <class Value>
using ByCell = std::map<Point, Value, ReadingOrder>;

/// A gate is barred: it can be seen through, and lifted.
enum class DoorKind : std::uint8_t { door, locked, secret, gate };
inline constexpr std::array<std::string_view, 4> door_kind_names{"door", "locked", "secret",
                                                                 "gate"};

constexpr std::string_view name_of(DoorKind kind) {
    return door_kind_names[static_cast<std::size_t>(kind)];
}

/// Ranks run from 1 to this.
inline constexpr int highest_rank = 20;

struct Item {
    enum class Kind : std::uint8_t { monster, trap, treasure, key };
    static constexpr std::array<std::string_view, 4> kind_names{"monster", "trap", "treasure",
                                                                "key"};

    Kind kind = Kind::monster;
    /// A sentence; or for a key, its name, such as "an iron key".
    std::string text;
    /// How dangerous or valuable it is. A key has none.
    int rank = 0;
    bool is_peaceful = false;
    Point door; ///< The one that a key opens.

    std::string_view kind_name() const { return kind_names[static_cast<std::size_t>(kind)]; }
    /// Of a treasure, in whatever coin the game uses.
    int value() const { return 5 * rank * rank; }
    bool operator==(const Item&) const = default;
};

struct Description {
    std::string name;
    std::string text;

    bool operator==(const Description&) const = default;
};

struct Stock {
    std::string title;
    std::string story;
    Point entrance;
    /// Only those that are more than a door.
    ByCell<DoorKind> doors;
    ByCell<Item> items;
    /// Each is on some cell of its room.
    ByCell<Description> descriptions;
    /// For the game master to roll for.
    std::vector<std::string> wanderers;

    bool operator==(const Stock&) const = default;
};

} // namespace coverdisc::mapmaker
