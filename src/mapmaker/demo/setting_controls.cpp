#include "mapmaker/demo/setting_controls.hpp"

#include "formats/base/text.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace coverdisc::mapmaker {
namespace {

/// As in the original's demo, a slider for a length stops here, though more can be typed.
constexpr int longest_by_slider = 50;

constexpr auto level_stops =
    std::to_array({1,  2,  3,  4,   5,   6,   8,   10,  12,  15,  20,   25,   30,   40,
                   50, 60, 80, 100, 150, 200, 300, 400, 600, 800, 1000, 1500, 2500, 5000});

template <class Number>
std::function<bool(const std::string&)> entering(const std::function<void(Number)>& set) {
    return [set](const std::string& typed) {
        const auto entered = text::to_number<Number>(typed);
        if (entered) {
            set(*entered);
        }
        return entered.has_value();
    };
}

SettingControl number(std::string label, std::string_view name, Range range, int value,
                      const std::function<void(int)>& set) {
    return {.label = std::move(label),
            .name = std::string{name},
            .value = std::to_string(value),
            .range = fmt::format("{} to {}", range.least, range.most),
            .travel = range,
            .position = value,
            .move =
                [set, value](int position) {
                    // A drag repeats the same position, and digging again would be wasted.
                    if (position != value) {
                        set(position);
                    }
                },
            .enter = entering(set)};
}

SettingControl property(DungeonModel& model, std::string label, std::string_view name) {
    const Property& which = all_properties[index_of(name)];
    const Settings& settings = model.settings();
    SettingControl control =
        number(std::move(label), name, which.range(settings.size), which.get(settings.properties),
               [&model, &which](int value) { model.set_property(which, value); });
    if (which.is_boolean()) {
        control.kind = SettingControl::Kind::check_box;
        control.range = "on or off";
    } else if (which.kind != Property::Kind::percent) {
        control.travel.most =
            std::min(control.travel.most, std::max(longest_by_slider, control.position));
    }
    if (name == "CorridorsCanOpenIntoRoom" && settings.properties.corridors_end_with_wall) {
        control.move = nullptr;
    }
    return control;
}

SettingControl level(DungeonModel& model) {
    const int value = model.settings().level;
    SettingControl control =
        number("Level", "Level", level_range, value, [&model](int n) { model.set_level(n); });
    control.range = "1 or more";
    control.travel = {0, static_cast<int>(level_stops.size()) - 1};
    control.position = control.travel.clamp(
        static_cast<int>(std::ranges::lower_bound(level_stops, value) - level_stops.begin()));
    control.move = [move = control.move](int stop) { move(level_stops[stop]); };
    return control;
}

} // namespace

SettingControl seed_control(DungeonModel& model) {
    return {.kind = SettingControl::Kind::typed,
            .label = "Seed",
            .name = "Seed",
            .value = std::to_string(model.settings().seed),
            .range = "0 or more",
            .enter = entering<std::uint64_t>([&model](std::uint64_t n) { model.set_seed(n); })};
}

std::vector<SettingGroup> controls_of(DungeonModel& model) {
    const Size size = model.settings().size;
    const Range sides{min_grid_size, model.settings().max_grid_size};
    return {
        {"Map",
         {number("Width", "MapWidth", sides, size.width,
                 [&model, size](int n) {
                     model.set_size({n, size.height});
                 }),
          number("Height", "MapHeight", sides, size.height,
                 [&model, size](int n) {
                     model.set_size({size.width, n});
                 }),
          level(model), property(model, "Stairs up", "NumStairsUp"),
          property(model, "Stairs down", "NumStairsDown"), seed_control(model)}},
        {"Corridors",
         {property(model, "Chance %", "CorridorChance"),
          property(model, "Shortest", "MinCorridorLength"),
          property(model, "Longest", "MaxCorridorLength"),
          number("Dead ends %", "DeadEnds", dead_ends_range, model.settings().dead_ends,
                 [&model](int n) { model.set_dead_ends(n); }),
          property(model, "End with wall", "CorridorsEndWithWall"),
          property(model, "Can open into room", "CorridorsCanOpenIntoRoom")}},
        {"Rooms",
         {property(model, "Least width", "MinRoomWidth"),
          property(model, "Most width", "MaxRoomWidth"),
          property(model, "Least height", "MinRoomHeight"),
          property(model, "Most height", "MaxRoomHeight")}},
        {"Doors %",
         {property(model, "Hall off hall", "CorridorDoorOffCorridorChance"),
          property(model, "Hall off room", "CorridorDoorOffRoomChance"),
          property(model, "Room off hall", "RoomDoorOffCorridorChance"),
          property(model, "Room off room", "RoomDoorOffRoomChance")}},
    };
}

} // namespace coverdisc::mapmaker
