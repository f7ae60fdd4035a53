// Rooms, dead ends and stock.

#include "advent/workshop/review.hpp"
#include "core/flood.hpp"
#include "mapmaker/drawn.hpp"
#include "mapmaker/generator/dead_ends.hpp"
#include "mapmaker/generator/digger.hpp"
#include "mapmaker/json.hpp"
#include "mapmaker/presets.hpp"
#include "mapmaker/stocking/stocker.hpp"
#include "mapmaker/stocking/upkeep.hpp"
#include "mapmaker/walk.hpp"
#include "shell/dungeon_games/adventure.hpp"
#include "support/catch.hpp"
#include "support/dungeons.hpp"
#include "support/files.hpp"
#include "support/maps.hpp"
#include "support/shell.hpp"

#include <set>

using namespace coverdisc;
using namespace mapmaker;
using namespace test;

namespace {

using CellSet = std::set<Point, ReadingOrder>;

Dungeon stocked(Dungeon dungeon, int depth = 0) {
    dungeon.stock = make_stock(dungeon, {}, depth);
    return dungeon;
}

/// Of any settings, or else of a preset's, which have stairs and many doors.
Dungeon any_dungeon() {
    Settings settings = any_settings();
    if (const int preset = any_between(0, 7); preset < 4) {
        const std::uint64_t seed = settings.seed;
        settings = presets().at(preset).settings;
        settings.seed = seed;
    }
    return make_dungeon(settings);
}

/// Floods again and again, with whatever keys have been found, and never through a secret or a
/// gate.
CellSet reached_the_plain_way(const Dungeon& dungeon) {
    CellSet unlocked;
    CellSet reached;
    for (std::size_t before = 1;
         std::exchange(before, reached.size()) != reached.size() || reached.empty();) {
        reached.clear();
        flood(dungeon.entrance(), [&](Point p) {
            const bool passes = dungeon.door_at(p) == DoorKind::door || unlocked.contains(p);
            return dungeon.is_open(p) && passes && reached.insert(p).second;
        });
        for (const auto& [at, item] : dungeon.stock->items) {
            if (item.kind == Item::Kind::key && reached.contains(at)) {
                unlocked.insert(item.door);
            }
        }
    }
    return reached;
}

int openings_beside(const Dungeon& dungeon, Point p) {
    return static_cast<int>(
        std::ranges::count_if(four_ways, [&](Point way) { return dungeon.is_open(p + way); }));
}

std::ptrdiff_t count_of(const Dungeon& dungeon, Item::Kind kind) {
    return std::ranges::count(dungeon.stock->items, kind,
                              [](const auto& entry) { return entry.second.kind; });
}

} // namespace

TEST_CASE("rooms, their exits and where those lead are found from the cells") {
    const std::vector<Room> rooms = find_rooms(drawn({"############", //
                                                      "#..+.<#...##", //
                                                      "#..#..#.#.##", //
                                                      "#,##'##...##", //
                                                      "#,##,,,>####", //
                                                      "############"}));
    REQUIRE(rooms.size() == 3);
    CHECK(rooms[0].area == Rect{1, 1, 2, 2});
    CHECK(rooms[0].exits == std::vector<Exit>{{{3, 1}, {1, 0}, {2}}, {{1, 3}, {0, 1}, {}}});
    CHECK(rooms[1].area == Rect{4, 1, 2, 2});
    CHECK(rooms[1].exits == std::vector<Exit>{{{3, 1}, {-1, 0}, {1}}, {{4, 3}, {0, 1}, {3}}});
    CHECK(rooms[2].area == Rect{7, 1, 3, 3});
    CHECK(rooms[2].parts ==
          std::vector<Rect>{{7, 1, 3, 1}, {7, 2, 1, 1}, {9, 2, 1, 1}, {7, 3, 3, 1}});
    CHECK(rooms[2].exits == std::vector<Exit>{{{7, 4}, {0, 1}, {2}}});
}

TEST_CASE(
    "the rooms of a dug map are rectangles that cover its floor, and all lead to each other") {
    for_all([] {
        const Dungeon dungeon = any_dungeon();
        const std::vector<Room> rooms = find_rooms(dungeon);
        Grid<int> covers{dungeon.cells.size()};
        std::set<std::pair<int, int>> links;
        for (const Room& room : rooms) {
            RC_ASSERT(room.parts.empty());
            for_each_point(room.area, [&](Point p) { ++covers[p]; });
            for (const Exit& exit : room.exits) {
                for (const int to : exit.leads_to) {
                    links.emplace(room.number, to);
                }
            }
        }
        for_each_point(covers.bounds(), [&](Point p) {
            RC_ASSERT(is_stairs(dungeon.at(p)) ||
                      covers[p] == (dungeon.at(p) == Cell::floor ? 1 : 0));
        });
        std::set<int> joined{1};
        for (std::size_t pass = 0; pass < rooms.size(); ++pass) {
            for (const auto& [from, to] : links) {
                RC_ASSERT(links.contains({to, from}));
                joined.insert(joined.contains(from) ? to : 1);
            }
        }
        RC_ASSERT(rooms.empty() || joined.size() == rooms.size());
    });
}

TEST_CASE("pruning keeps its share of dead ends, every room and stair, and no door to nowhere") {
    for_all([] {
        Settings settings = any_dungeon().settings;
        settings.dead_ends = 100;
        const Dungeon whole = make_dungeon(settings);
        settings.dead_ends = any_between(0, 2) == 0 ? 0 : any_between(0, 100);
        const Dungeon pruned = make_dungeon(settings);
        int before = 0;
        int after = 0;
        for_each_point(whole.cells.bounds(), [&](Point p) {
            before += whole.at(p) == Cell::corridor && openings_beside(whole, p) == 1 ? 1 : 0;
            after += pruned.at(p) == Cell::corridor && openings_beside(pruned, p) == 1 ? 1 : 0;
            const bool may_go = whole.at(p) == Cell::corridor || is_doorway(whole.at(p));
            RC_ASSERT(pruned.at(p) == whole.at(p) || (may_go && pruned.at(p) == Cell::wall));
            RC_ASSERT(!is_doorway(pruned.at(p)) || openings_beside(pruned, p) != 1);
        });
        // With no room or stair to stop at, the last dead end may shrink to one cell.
        RC_ASSERT(std::abs(100 * after - before * settings.dead_ends) <=
                  (whole.find_all(Cell::floor).empty() ? 150 : 50));
        RC_ASSERT(read_dungeon(to_string(to_json(pruned)), "it") == pruned);
    });
}

TEST_CASE("each locked door has one key, which can be reached first without any secret") {
    for_all([] {
        const Dungeon dungeon = stocked(any_dungeon());
        const CellSet reached = reached_the_plain_way(dungeon);
        CellSet with_keys;
        for (const auto& [at, item] : dungeon.stock->items) {
            RC_ASSERT(dungeon.at(at) == Cell::floor || dungeon.at(at) == Cell::corridor);
            if (item.kind == Item::Kind::key) {
                RC_ASSERT(reached.contains(at) && with_keys.insert(item.door).second);
            }
        }
        for (const auto& [door, kind] : dungeon.stock->doors) {
            RC_ASSERT(dungeon.at(door) == Cell::door);
            RC_ASSERT((kind == DoorKind::locked) == with_keys.contains(door));
        }
        for (const Room& room : find_rooms(dungeon)) {
            RC_ASSERT(description_of(room, dungeon) != nullptr);
        }
        RC_ASSERT(read_dungeon(to_string(to_json(dungeon)), "it") == dungeon);
    });
}

TEST_CASE("monsters, traps and treasure grow with depth") {
    const auto mean_rank = [](int depth, Item::Kind kind) {
        double sum = 0;
        double count = 0;
        for (std::uint64_t seed = 0; seed < 10; ++seed) {
            for (const auto& entry : make_stock(make_dungeon({.seed = seed}), {}, depth).items) {
                sum += entry.second.kind == kind ? entry.second.rank : 0;
                count += entry.second.kind == kind ? 1 : 0;
            }
        }
        return sum / count;
    };
    const auto kind = GENERATE(Item::Kind::monster, Item::Kind::trap, Item::Kind::treasure);
    CHECK(mean_rank(0, kind) + 2 < mean_rank(1, kind));
    CHECK(mean_rank(1, kind) + 1 < mean_rank(4, kind));
}

TEST_CASE("a user's tables take the place of those with the same headings") {
    const Tables own{bytes_of("\xEF\xBB\xBF; Mine\r\n: Monsters \r\n\r\nA {bee}.\r\n"), "mine.txt"};
    const Stock stock = make_stock(make_dungeon({.seed = 1}), own);
    CHECK(stock.wanderers.front() == "A {bee}.");
    CHECK(own.under("traps") == Tables{}.under("traps"));
    CHECK_THROWS_WITH((Tables{bytes_of(": monstres\nA bee."), "it"}),
                      says("it, line 1: \"monstres\""));
    CHECK_THROWS_WITH((Tables{bytes_of(": traps\n: keys\na key"), "it"}),
                      says("nothing under \"traps\""));
    CHECK_THROWS_WITH((Tables{bytes_of("A bee."), "it"}), says("expected a heading"));
}

TEST_CASE("a stocked dungeon of format 2 opens, and still does with its rows edited") {
    const std::string saved = read_text(source_path("tests/data/dungeons/version-2.json"));
    Dungeon dungeon = read_dungeon(saved, "it");
    REQUIRE(dungeon.stock.has_value());
    CHECK(to_string(to_json(dungeon)) == saved);

    const auto key = std::ranges::find(dungeon.stock->items, Item::Kind::key,
                                       [](const auto& entry) { return entry.second.kind; });
    const Point door = key->second.door;
    dungeon.cells[key->first] = Cell::wall;
    const Dungeon edited = read_dungeon(to_string(to_json(dungeon)), "it");
    CHECK(dungeon.door_at(door) == DoorKind::locked);
    CHECK(edited.door_at(door) == DoorKind::door);
}

TEST_CASE("a walker needs the key, finds a secret door by trying the wall, and takes treasure") {
    Dungeon dungeon = drawn({"########", //
                             "#.<+.+.#", //
                             "########"});
    dungeon.stock = {.entrance = {2, 1},
                     .doors = {{{3, 1}, DoorKind::locked}, {{5, 1}, DoorKind::secret}},
                     .items = {{{1, 1}, {.kind = Item::Kind::key, .text = "a key", .door = {3, 1}}},
                               {{6, 1}, {Item::Kind::treasure, "Gold.", 2}}}};
    Walk walk{dungeon};
    constexpr Point right{1, 0};
    CHECK(walk.step(right) == Walk::Outcome::locked);
    walk.step({-1, 0});
    walk.step(right);
    CHECK(walk.step(right) == Walk::Outcome::opened_door);
    walk.step(right);
    walk.step(right);
    CHECK(walk.dungeon().at({5, 1}) == Cell::wall);
    CHECK(walk.step(right) == Walk::Outcome::opened_door);
    walk.step(right);
    walk.step(right);
    CHECK(walk.haul() == 20);
}

TEST_CASE("a stocked dungeon's adventure can be won, and no lock in it can be walked round") {
    for_all([] {
        Settings settings = presets().at(any_between(0, 3)).settings;
        settings.seed = *rc::gen::arbitrary<std::uint64_t>();
        const Dungeon dungeon = stocked(make_dungeon(settings));
        const auto found =
            advent::workshop::review("It", shell::adventure_in(dungeon, any_between(1, 2), "It"));
        RC_ASSERT(listed(found.adventure.findings) == std::string{});
        RC_ASSERT(found.walkthrough.verdict == advent::Walkthrough::Verdict::can_be_won);
        for (const auto& [way, key] : found.adventure.keys_to) {
            advent::Adventure without = found.adventure;
            std::erase_if(without.objects_in,
                          [lost = key](const auto& lying) { return lying.second == lost; });
            const std::vector<bool> reached = reach(without, without.start, {});
            RC_ASSERT(std::ranges::count(reached, false) > 0);
        }
    });
}

TEST_CASE("an adventure has the contents of its dungeon, stocked or not") {
    const Dungeon plain = make_dungeon({.seed = GENERATE(1U, 2U, 3U)});
    const Dungeon dungeon = stocked(plain);
    const advent::AdventureFiles files = shell::adventure_in(dungeon, 1, "It");
    const auto rooms_with = [&](advent::Pointer advent::Room::*pointer) {
        return std::ranges::count_if(
            files.rooms, [&](const auto& room) { return (room.*pointer).key.has_value(); });
    };
    CHECK(rooms_with(&advent::Room::monster) == count_of(dungeon, Item::Kind::monster));
    CHECK(rooms_with(&advent::Room::treasure) == count_of(dungeon, Item::Kind::treasure));
    CHECK(std::ssize(files.objects) == count_of(dungeon, Item::Kind::key));

    const advent::AdventureFiles unlocked = shell::adventure_in(plain, 1, "It");
    CHECK(unlocked.objects.empty());
    CHECK(adventure_as_text(unlocked).at("AdVent.TRS") ==
          adventure_as_text(files).at("AdVent.TRS"));
}

TEST_CASE("no dead end gives away a secret door, and every lock guards something") {
    Settings settings = presets().at(GENERATE(0, 1, 2)).settings;
    settings.dead_ends = 0;
    std::size_t locks = 0;
    for (settings.seed = 1; settings.seed <= 30; ++settings.seed) {
        CAPTURE(settings.seed);
        Dungeon dungeon = make_dungeon(settings);
        dungeon.stock = make_stock(dungeon, {});
        CHECK(find_dead_ends(for_players(dungeon)).empty());
        for (const auto& [door, kind] : dungeon.stock->doors) {
            if (kind == DoorKind::locked) {
                Dungeon walled = dungeon;
                walled.cells[door] = Cell::wall;
                CHECK(find_unreachable(walled));
                ++locks;
            }
        }
    }
    CHECK(locks >= 10);
}

TEST_CASE("a saved stock keeps what was edited, or says what it cannot") {
    const Console console;
    auto saved =
        nlohmann::json::parse(read_text(source_path("tests/data/dungeons/version-2.json")));
    saved["doors"][0]["kind"] = "locked";
    saved["contents"][0]["text"] = "Orc chief\nAC 6";
    saved["contents"].push_back({{"x", 0}, {"y", 0}, {"kind", "trap"}, {"text", "A pit."}});
    write_text(console.scratch / "mine.json", saved.dump());
    write_text(console.scratch / "tables.txt", ": name\nOther\n");
    CHECK_THAT(console("coverdisc dungeon mine.json --tables tables.txt -o out.json").err,
               says("the trap at 0,0 is in a wall"));
    const auto again = nlohmann::json::parse(read_text(console.scratch / "out.json"));
    CHECK(again["doors"] == saved["doors"]);
    CHECK(again["title"] == saved["title"]);
    CHECK_THAT(
        console("coverdisc dungeon out.json --as adventure -o Orc && echo look | coverdisc Orc")
            .out,
        says("> look"));
}
