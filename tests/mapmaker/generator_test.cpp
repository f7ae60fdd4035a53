#include "core/flood.hpp"
#include "mapmaker/generator/digger.hpp"
#include "mapmaker/text.hpp"
#include "support/dungeons.hpp"
#include "support/files.hpp"
#include "support/property.hpp"

#include <map>

using namespace coverdisc;
using namespace mapmaker;
using namespace test;

namespace {

template <class Visit>
void for_each_cell(const Dungeon& dungeon, Cell cell, Visit visit) {
    std::ranges::for_each(dungeon.find_all(cell), visit);
}

int count_beside(const Dungeon& dungeon, Point p, Cell cell) {
    return static_cast<int>(
        std::ranges::count_if(four_ways, [&](Point way) { return dungeon.at(p + way) == cell; }));
}

/// The number of independent ways round: links between cells, less those that a tree would have,
/// less the squares of four that the inside of a room is made of.
int count_loops(const Dungeon& dungeon) {
    int loops = 1;
    for_each_point(dungeon.cells.bounds(), [&](Point p) {
        if (dungeon.is_open(p)) {
            const bool east = dungeon.is_open(p + Point{1, 0});
            const bool south = dungeon.is_open(p + Point{0, 1});
            const bool square = east && south && dungeon.is_open(p + Point{1, 1});
            loops +=
                static_cast<int>(east) + static_cast<int>(south) - static_cast<int>(square) - 1;
        }
    });
    return loops;
}

bool has_corner_contact(const Dungeon& dungeon) {
    bool found = false;
    for_each_point(dungeon.cells.bounds(), [&](Point p) {
        for (const int side : {-1, 1}) {
            found = found ||
                    (dungeon.is_open(p) && dungeon.is_open(p + Point{side, 1}) &&
                     !dungeon.is_open(p + Point{side, 0}) && !dungeon.is_open(p + Point{0, 1}));
        }
    });
    return found;
}

void set_door_chances(Properties& p, int percent) {
    p.corridor_door_off_corridor_chance = p.corridor_door_off_room_chance = percent;
    p.room_door_off_corridor_chance = p.room_door_off_room_chance = percent;
}

/// FNV-1a.
std::uint64_t hash_of(const Dungeon& dungeon) {
    std::uint64_t hash = 0xCBF2'9CE4'8422'2325;
    for (const std::uint8_t byte : to_text(dungeon)) {
        hash = (hash ^ byte) * 0x100'0000'01B3;
    }
    return hash;
}

} // namespace

TEST_CASE("the properties have the readme's defaults and ranges") {
    std::string table;
    for (const Property& property : all_properties) {
        const Range range = property.range({64, 35});
        table += std::string{property.name} + ' ' + std::to_string(range.least) + ' ' +
                 std::to_string(range.most) + ' ' + std::to_string(property.default_value()) + '\n';
    }
    CHECK(table == R"(CorridorChance 0 100 66
MinCorridorLength 1 31 2
MaxCorridorLength 1 31 8
CorridorDoorOffCorridorChance 0 100 50
CorridorDoorOffRoomChance 0 100 50
CorridorsEndWithWall 0 1 1
CorridorsCanOpenIntoRoom 0 1 1
MinRoomWidth 1 60 3
MaxRoomWidth 1 60 8
MinRoomHeight 1 31 3
MaxRoomHeight 1 31 8
RoomDoorOffCorridorChance 0 100 50
RoomDoorOffRoomChance 0 100 50
NumStairsUp 0 3 2
NumStairsDown 0 3 2
)");
}

TEST_CASE("defaults give way, and choices do not") {
    const Properties small = defaults_for({10, 10});
    CHECK(small.max_room_width == 6);
    CHECK(small.num_stairs_up == 1);

    Choices choices;
    choices[index_of("MinRoomWidth")] = 12;
    choices[index_of("MaxRoomHeight")] = 2;
    choices[index_of("NumStairsUp")] = 99;
    const Properties chosen = defaults_for({80, 50}, choices);
    CHECK(chosen.max_room_width == 12);
    CHECK(chosen.min_room_height == 2);
    CHECK(errors_in({.properties = chosen}) ==
          std::vector<std::string>{"NumStairsUp is 99, but must be from 0 to 5"});
    CHECK_THROWS_AS(make_dungeon({.properties = chosen}), DigError);
}

TEST_CASE("moving any property anywhere leaves them all valid") {
    for_all([] {
        Settings settings = any_settings();
        const Property& property = all_properties[any_between(0, all_properties.size() - 1)];
        const int value = any_between(-5, 120);
        settings.properties = changed(settings.properties, property, value, settings.size);
        RC_ASSERT(errors_in(settings).empty());
        RC_ASSERT(property.is_boolean() ||
                  property.get(settings.properties) == property.range(settings.size).clamp(value));
    });
}

TEST_CASE("the edge is solid, and every cell can be reached from the first room") {
    for_all([] {
        Dungeon dungeon = make_dungeon(any_settings());
        flood(dungeon.first_room.centre(), [&](Point p) {
            RC_ASSERT(!dungeon.is_open(p) || dungeon.cells.bounds().inset(1).contains(p));
            return std::exchange(dungeon.cells[p], Cell::wall) != Cell::wall;
        });
        RC_ASSERT(dungeon.find_all(Cell::wall).size() == dungeon.cells.cells().size());
    });
}

TEST_CASE("a doorway has wall at both sides, and leads somewhere both ways") {
    for_all([] {
        const Dungeon dungeon = make_dungeon(any_settings());
        const auto check = [&](Point p) {
            const Point way = dungeon.leads_north(p) ? Point{0, 1} : Point{1, 0};
            RC_ASSERT(count_beside(dungeon, p, Cell::wall) == 2);
            for (const Cell beyond : {dungeon.at(p + way), dungeon.at(p - way)}) {
                RC_ASSERT(beyond == Cell::floor || beyond == Cell::corridor);
            }
            RC_ASSERT(dungeon.at(p) == Cell::door || count_beside(dungeon, p, Cell::floor) > 0);
        };
        for_each_cell(dungeon, Cell::door, check);
        for_each_cell(dungeon, Cell::archway, check);
    });
}

TEST_CASE("an attempt digs one room or corridor within its limits, with any door at its start") {
    for_all([] {
        Settings settings = any_settings();
        settings.level = 2;
        const Properties& p = settings.properties;
        for (Digger digger{settings}; !digger.is_done();) {
            const Dungeon before = digger.dungeon();
            digger.dig(1);
            std::map<Cell, std::vector<Point>> dug;
            for_each_point(before.cells.bounds(), [&](Point at) {
                if (before.at(at) != digger.dungeon().at(at)) {
                    RC_ASSERT(!before.is_open(at));
                    dug[digger.dungeon().at(at)].push_back(at);
                }
            });
            const auto doorways = dug[Cell::door].size() + dug[Cell::archway].size();
            if (const auto& floor = dug[Cell::floor]; !floor.empty()) {
                const Point size = floor.back() - floor.front() + Point{1, 1};
                RC_ASSERT(size.x >= p.min_room_width && size.x <= p.max_room_width);
                RC_ASSERT(size.y >= p.min_room_height && size.y <= p.max_room_height);
                RC_ASSERT(doorways == 1U && dug[Cell::corridor].empty());
            } else if (const auto length = std::ssize(dug[Cell::corridor]); length > 0) {
                RC_ASSERT(length >= p.min_corridor_length && length <= p.max_corridor_length);
                RC_ASSERT(doorways <= 1U && dug[Cell::archway].empty());
            }
            for (const Point door : dug[Cell::door]) {
                RC_ASSERT(count_beside(before, door, Cell::wall) == 3);
            }
        }
    });
}

TEST_CASE("door chances of 0 give no doors, and of 100 no archways") {
    for_all([] {
        Settings settings = any_settings();
        set_door_chances(settings.properties, 0);
        RC_ASSERT(make_dungeon(settings).find_all(Cell::door).empty());
        set_door_chances(settings.properties, 100);
        RC_ASSERT(make_dungeon(settings).find_all(Cell::archway).empty());
    });
}

TEST_CASE("CorridorChance 0 gives no corridor and 100 no room, the first included") {
    for_all([] {
        Settings settings = any_settings();
        settings.properties.corridor_chance = 0;
        RC_ASSERT(make_dungeon(settings).find_all(Cell::corridor).empty());
        settings.properties.corridor_chance = 100;
        RC_ASSERT(make_dungeon(settings).find_all(Cell::floor).empty());
    });
}

TEST_CASE("CorridorsEndWithWall gives a tree, whatever CorridorsCanOpenIntoRoom says") {
    for_all([] {
        Settings settings = any_settings();
        settings.properties.corridors_end_with_wall = true;
        settings.properties.corridors_can_open_into_room = false;
        const Dungeon dungeon = make_dungeon(settings);
        RC_ASSERT(count_loops(dungeon) == 0);
        RC_ASSERT(!has_corner_contact(dungeon));
        settings.properties.corridors_can_open_into_room = true;
        RC_ASSERT(make_dungeon(settings) == dungeon);
    });
}

TEST_CASE("without CorridorsEndWithWall there are loops, and corridors that touch by a corner") {
    for_all([](std::uint64_t seed) {
        const Dungeon dungeon = make_dungeon(
            {.level = 100, .seed = seed, .properties = {.corridors_end_with_wall = false}});
        RC_ASSERT(count_loops(dungeon) > 0);
        RC_ASSERT(has_corner_contact(dungeon));
    });
}

TEST_CASE("with doors everywhere, only CorridorsCanOpenIntoRoom lets a corridor touch a room") {
    for_all([](std::uint64_t seed, bool can_open) {
        Settings settings{.level = 100,
                          .seed = seed,
                          .properties = {.corridors_end_with_wall = false,
                                         .corridors_can_open_into_room = can_open}};
        set_door_chances(settings.properties, 100);
        const Dungeon dungeon = make_dungeon(settings);
        int openings = 0;
        for_each_cell(dungeon, Cell::corridor,
                      [&](Point p) { openings += count_beside(dungeon, p, Cell::floor); });
        RC_ASSERT((openings > 0) == can_open);
    });
}

TEST_CASE("stairs replace floor or corridor, or are an error") {
    for_all([] {
        Settings settings = any_settings();
        const Dungeon bare = make_dungeon(settings);
        const Range range = all_properties[index_of("NumStairsUp")].range(settings.size);
        const int up = settings.properties.num_stairs_up = any_between(0, range.most);
        const int down = settings.properties.num_stairs_down = any_between(0, range.most);
        if (std::ssize(bare.find_all(Cell::floor)) + std::ssize(bare.find_all(Cell::corridor)) <
            up + down) {
            RC_ASSERT_THROWS_AS(make_dungeon(settings), DigError);
            return;
        }
        const Dungeon dungeon = make_dungeon(settings);
        RC_ASSERT(std::ssize(dungeon.find_all(Cell::stairs_up)) == up);
        RC_ASSERT(std::ssize(dungeon.find_all(Cell::stairs_down)) == down);
        for_each_point(bare.cells.bounds(), [&](Point p) {
            const bool was_plain = bare.at(p) == Cell::floor || bare.at(p) == Cell::corridor;
            RC_ASSERT(dungeon.at(p) == bare.at(p) || (was_plain && is_stairs(dungeon.at(p))));
        });
    });
    const Properties crowded{.corridor_chance = 100,
                             .min_corridor_length = 1,
                             .max_corridor_length = 1,
                             .num_stairs_up = 40,
                             .num_stairs_down = 40};
    CHECK_THROWS_WITH(make_dungeon({.size = {400, 400}, .level = 1, .properties = crowded}),
                      says("ask for 80 stairs"));
}

TEST_CASE("digging a little at a time gives the same dungeon, grown from the first room") {
    for_all([] {
        const Settings settings = any_settings();
        Digger digger{settings};
        const Dungeon first = digger.dungeon();
        for_each_point(first.cells.bounds(),
                       [&](Point p) { RC_ASSERT(first.first_room_tag(p) == first.is_open(p)); });
        const int stride = any_between(1, 200);
        while (!digger.is_done()) {
            digger.dig(stride);
        }
        RC_ASSERT(digger.attempts_made() == 50 * settings.level);
        RC_ASSERT(digger.dungeon() == make_dungeon(settings));
    });
}

// These may never be changed to suit the code.
TEST_CASE("seeds give the dungeons that they always have") {
    CHECK(to_string(to_text(make_dungeon({.seed = 1}))) ==
          read_text(source_path("tests/data/dungeons/seed-1.txt")));
    CHECK(hash_of(make_dungeon({.size = {10, 10}, .seed = 2})) == 0x2BBA'4373'0B19'C832);
    CHECK(hash_of(make_dungeon({.size = {400, 400}, .level = 1500, .seed = 3})) ==
          0xDA1F'3A1D'299E'98EA);
    CHECK(
        hash_of(make_dungeon({.seed = ~0ULL, .properties = {.corridors_end_with_wall = false}})) ==
        0x58D9'AF08'9BDE'BBFB);
    CHECK(hash_of(make_dungeon(at_depth({.seed = 1}, -3))) == 0x7CD3'641C'D9B8'1D5C);
}
