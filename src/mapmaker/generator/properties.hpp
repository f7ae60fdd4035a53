// MapMaker's fifteen properties, with the names, ranges and defaults of its readme.
#pragma once

#include "formats/base/geometry.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <string_view>
#include <type_traits>

namespace coverdisc::mapmaker {

/// Chances are in percent, and lengths in cells.
struct Properties {
    int corridor_chance = 66;
    int min_corridor_length = 2;
    int max_corridor_length = 8;
    int corridor_door_off_corridor_chance = 50;
    int corridor_door_off_room_chance = 50;
    bool corridors_end_with_wall = true;
    bool corridors_can_open_into_room = true;
    int min_room_width = 3;
    int max_room_width = 8;
    int min_room_height = 3;
    int max_room_height = 8;
    int room_door_off_corridor_chance = 50;
    int room_door_off_room_chance = 50;
    int num_stairs_up = 2;
    int num_stairs_down = 2;

    bool operator==(const Properties&) const = default;
};

/// Both ends included.
struct Range {
    int least = 0;
    int most = 0;

    constexpr bool contains(int value) const { return value >= least && value <= most; }
    constexpr int clamp(int value) const { return std::max(least, std::min(value, most)); }
    bool operator==(const Range&) const = default;
};

/// One of the fifteen, for code that treats them all alike. A boolean is 0 or 1.
struct Property {
    enum class Kind { percent, boolean, length, width, height, stairs };

    std::string_view name; ///< "CorridorChance"
    std::string_view flag; ///< "corridor-chance"
    Kind kind;
    std::string_view meaning;
    int (*get)(const Properties&);
    void (*set)(Properties&, int);

    template <auto Member>
    static constexpr Property of(std::string_view name, std::string_view flag, Kind kind,
                                 std::string_view meaning) {
        const auto get = [](const Properties& all) { return static_cast<int>(all.*Member); };
        const auto set = [](Properties& all, int value) {
            all.*Member = static_cast<std::remove_reference_t<decltype(all.*Member)>>(value);
        };
        return {name, flag, kind, meaning, get, set};
    }

    constexpr bool is_boolean() const { return kind == Kind::boolean; }
    constexpr int default_value() const { return get(Properties{}); }

    constexpr Range range(Size grid) const {
        const int shorter_side = std::min(grid.width, grid.height);
        switch (kind) {
        case Kind::percent:
            return {0, 100};
        case Kind::length:
            return {1, shorter_side - 4};
        case Kind::width:
            return {1, grid.width - 4};
        case Kind::height:
            return {1, grid.height - 4};
        case Kind::stairs:
            return {0, shorter_side / 10};
        case Kind::boolean:
            break;
        }
        return {0, 1};
    }
};

/// In the readme's order.
inline constexpr std::array<Property, 15> all_properties = [] {
    using enum Property::Kind;
    using P = Properties;
    return std::array{
        Property::of<&P::corridor_chance>("CorridorChance", "corridor-chance", percent,
                                          "Chance of trying a corridor rather than a room"),
        Property::of<&P::min_corridor_length>("MinCorridorLength", "min-corridor-length", length,
                                              "The shortest a corridor can be"),
        Property::of<&P::max_corridor_length>("MaxCorridorLength", "max-corridor-length", length,
                                              "The longest a corridor can be"),
        Property::of<&P::corridor_door_off_corridor_chance>(
            "CorridorDoorOffCorridorChance", "corridor-door-off-corridor-chance", percent,
            "Chance of a door where a corridor leaves a corridor"),
        Property::of<&P::corridor_door_off_room_chance>(
            "CorridorDoorOffRoomChance", "corridor-door-off-room-chance", percent,
            "Chance of a door where a corridor leaves a room"),
        Property::of<&P::corridors_end_with_wall>("CorridorsEndWithWall", "corridors-end-with-wall",
                                                  boolean,
                                                  "Corridors never break into what is already dug"),
        Property::of<&P::corridors_can_open_into_room>(
            "CorridorsCanOpenIntoRoom", "corridors-can-open-into-room", boolean,
            "Corridors that break through may do so into rooms"),
        Property::of<&P::min_room_width>("MinRoomWidth", "min-room-width", width,
                                         "The thinnest a room can be"),
        Property::of<&P::max_room_width>("MaxRoomWidth", "max-room-width", width,
                                         "The widest a room can be"),
        Property::of<&P::min_room_height>("MinRoomHeight", "min-room-height", height,
                                          "The shortest a room can be"),
        Property::of<&P::max_room_height>("MaxRoomHeight", "max-room-height", height,
                                          "The tallest a room can be"),
        Property::of<&P::room_door_off_corridor_chance>(
            "RoomDoorOffCorridorChance", "room-door-off-corridor-chance", percent,
            "Chance of a door where a room opens off a corridor"),
        Property::of<&P::room_door_off_room_chance>(
            "RoomDoorOffRoomChance", "room-door-off-room-chance", percent,
            "Chance of a door where a room opens off a room"),
        Property::of<&P::num_stairs_up>("NumStairsUp", "num-stairs-up", stairs,
                                        "How many stairs lead up"),
        Property::of<&P::num_stairs_down>("NumStairsDown", "num-stairs-down", stairs,
                                          "How many stairs lead down"),
    };
}();

/// The index in `all_properties` of a name that is there.
constexpr std::size_t index_of(std::string_view name) {
    return static_cast<std::size_t>(std::ranges::find(all_properties, name, &Property::name) -
                                    all_properties.begin());
}

/// Two properties, by index, of which the first may not exceed the second.
struct MinAndMax {
    std::size_t min;
    std::size_t max;
};

inline constexpr std::array<MinAndMax, 3> ordered_pairs{{
    {index_of("MinCorridorLength"), index_of("MaxCorridorLength")},
    {index_of("MinRoomWidth"), index_of("MaxRoomWidth")},
    {index_of("MinRoomHeight"), index_of("MaxRoomHeight")},
}};

/// The values that somebody asked for, in the order of `all_properties`.
using Choices = std::array<std::optional<int>, all_properties.size()>;

/// The choices exactly as given, right or wrong. The rest are defaults, moved as far as they must
/// be to suit the grid and the choices.
Properties defaults_for(Size grid, const Choices& choices = {}, const Properties& defaults = {});

/// The nearest properties that are valid on this grid.
Properties fitted(Properties properties, Size grid);

/// Valid properties after one has been moved: a minimum pushes its maximum along, and the reverse.
Properties changed(Properties properties, const Property& property, int value, Size grid);

} // namespace coverdisc::mapmaker
