#include "mapmaker/demo/dials.hpp"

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

Dial number(std::string label, std::string_view name, Range range, int value,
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

Dial property(Workbench& bench, std::string label, std::string_view name) {
    const Property& which = all_properties[index_of(name)];
    const Settings& settings = bench.settings();
    Dial dial =
        number(std::move(label), name, which.range(settings.size), which.get(settings.properties),
               [&bench, &which](int value) { bench.set_property(which, value); });
    if (which.is_boolean()) {
        dial.kind = Dial::Kind::check_box;
        dial.range = "on or off";
    } else if (which.kind != Property::Kind::percent) {
        dial.travel.most = std::min(dial.travel.most, std::max(longest_by_slider, dial.position));
    }
    if (name == "CorridorsCanOpenIntoRoom" && settings.properties.corridors_end_with_wall) {
        dial.move = nullptr;
    }
    return dial;
}

Dial level(Workbench& bench) {
    const int value = bench.settings().level;
    Dial dial =
        number("Level", "Level", level_range, value, [&bench](int n) { bench.set_level(n); });
    dial.range = "1 or more";
    dial.travel = {0, static_cast<int>(level_stops.size()) - 1};
    dial.position = dial.travel.clamp(
        static_cast<int>(std::ranges::lower_bound(level_stops, value) - level_stops.begin()));
    dial.move = [move = dial.move](int stop) { move(level_stops[stop]); };
    return dial;
}

} // namespace

Dial seed_dial(Workbench& bench) {
    return {.kind = Dial::Kind::typed,
            .label = "Seed",
            .name = "Seed",
            .value = std::to_string(bench.settings().seed),
            .range = "0 or more",
            .enter = entering<std::uint64_t>([&bench](std::uint64_t n) { bench.set_seed(n); })};
}

std::vector<DialGroup> dials_of(Workbench& bench) {
    const Size size = bench.settings().size;
    const Range sides{min_grid_size, bench.settings().max_grid_size};
    return {
        {"Map",
         {number("Width", "MapWidth", sides, size.width,
                 [&bench, size](int n) {
                     bench.set_size({n, size.height});
                 }),
          number("Height", "MapHeight", sides, size.height,
                 [&bench, size](int n) {
                     bench.set_size({size.width, n});
                 }),
          level(bench), property(bench, "Stairs up", "NumStairsUp"),
          property(bench, "Stairs down", "NumStairsDown"), seed_dial(bench)}},
        {"Corridors",
         {property(bench, "Chance %", "CorridorChance"),
          property(bench, "Shortest", "MinCorridorLength"),
          property(bench, "Longest", "MaxCorridorLength"),
          property(bench, "End with wall", "CorridorsEndWithWall"),
          property(bench, "Can open into room", "CorridorsCanOpenIntoRoom")}},
        {"Rooms",
         {property(bench, "Least width", "MinRoomWidth"),
          property(bench, "Most width", "MaxRoomWidth"),
          property(bench, "Least height", "MinRoomHeight"),
          property(bench, "Most height", "MaxRoomHeight")}},
        {"Doors %",
         {property(bench, "Hall off hall", "CorridorDoorOffCorridorChance"),
          property(bench, "Hall off room", "CorridorDoorOffRoomChance"),
          property(bench, "Room off hall", "RoomDoorOffCorridorChance"),
          property(bench, "Room off room", "RoomDoorOffRoomChance")}},
    };
}

} // namespace coverdisc::mapmaker
