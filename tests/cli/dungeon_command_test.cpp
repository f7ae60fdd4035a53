#include "formats/modern/png.hpp"
#include "mapmaker/generator/digger.hpp"
#include "mapmaker/text.hpp"
#include "mapmaker/write_properties.hpp"
#include "support/catch.hpp"
#include "support/shell.hpp"

#include <nlohmann/json.hpp>

using namespace coverdisc;
using namespace mapmaker;
using namespace test;
using Json = nlohmann::json;

namespace {

const Settings small{.size = {24, 16}, .seed = 7};
const std::string dig_small = "coverdisc dungeon --size 24x16 --seed 7 ";

std::string output_of(const Scratch& scratch, const std::string& command) {
    const Outcome outcome = run(scratch, command);
    INFO(outcome.err);
    REQUIRE(outcome.status == 0);
    return outcome.out;
}

Image dungeon_png_at(const fs::path& path) {
    return read_png(to_bytes(read_text(path)), path.string());
}

} // namespace

TEST_CASE("dungeon prints the seed that it took, which gives the same again") {
    const Scratch scratch;
    const Outcome first = run(scratch, "coverdisc dungeon --size 10X10 -o -");
    REQUIRE(first.err.starts_with("coverdisc: seed "));
    const std::string seed = first.err.substr(16, first.err.size() - 17);
    CHECK(output_of(scratch, "coverdisc dungeon --size 10x10 -o - --seed " + seed) == first.out);
}

TEST_CASE("dungeon tells every range error at once") {
    const Outcome outcome =
        run(Scratch{}, "coverdisc dungeon -o - --size 500x20 --level 0 --corridor-chance -1 "
                       "--min-room-width 7 --max-room-width 4 --num-stairs-up lots "
                       "--corridors-end-with-wall maybe");
    CHECK(outcome.status == 2);
    CHECK(outcome.out.empty());
    for (const char* error :
         {"MapWidth is 500, but must be from 10 to 400", "Level is 0",
          "CorridorChance is -1, but must be from 0 to 100", "MinRoomWidth is 7",
          "NumStairsUp is 'lots'", "CorridorsEndWithWall is 'maybe'"}) {
        CHECK_THAT(outcome.err, says(error));
    }
}

TEST_CASE("dungeon refuses wrong usage") {
    const std::string arguments =
        GENERATE("-o map.gif", "--as adventure", "--as risk-map -o -", "--levels 2 -o -",
                 "map.json --level 3 -o -", "--style amiga -o -");
    CHECK(run(Scratch{}, "coverdisc dungeon " + arguments).status == 2);
}

TEST_CASE("Write Properties gives a command line for the same dungeon, and RealBasic in order") {
    const Settings settings{
        .size = {410, 20},
        .level = 9,
        .seed = 5,
        .max_grid_size = 500,
        .properties = {.corridors_end_with_wall = false, .min_room_width = 9, .max_room_width = 9}};
    std::string line = as_command_line(settings);
    line.pop_back();
    CHECK(output_of(Scratch{}, line + " -o - --corridors-can-open-into-room YES") ==
          to_string(to_text(make_dungeon(settings))));
    CHECK_THAT(as_realbasic(settings),
               says("SetMaxGridSize = 500\nSetGridSize(410, 20)\nCorridorChance = 66\n"));
    CHECK_THAT(as_realbasic(settings), says("NumStairsDown = 2\nsuccess = MakeNewMap(9)\n"));
}

TEST_CASE("Write Properties gives C++ for the same dungeon, in a project of CMake's or Meson's") {
    const std::string tool = GENERATE("cmake", "meson");
    if (skip_unless(is_installed(tool), tool)) {
        return;
    }
    const Scratch scratch;
    write_text(scratch / "main.cpp", as_cpp(small) + R"(
#include <cstdio>
int main() {
  const auto dungeon = dig();
  for (const auto cell : dungeon.cells.cells()) std::putchar("#.,+'<>"[static_cast<int>(cell)]);
})");
    write_text(scratch / "CMakeLists.txt", R"(cmake_minimum_required(VERSION 3.20)
project(game CXX)
add_subdirectory(subprojects/coverdisc)
add_executable(game main.cpp)
target_link_libraries(game coverdisc::generator))");
    write_text(scratch / "meson.build", R"(project('game', 'cpp', default_options: 'cpp_std=c++20')
executable('game', 'main.cpp', dependencies: subproject('coverdisc').get_variable('generator_dep')))");
    const std::string build = tool == "cmake" ? "cmake -B out && cmake --build out"
                                              : "meson setup out && meson compile -C out";
    std::string cells = to_string(to_text(make_dungeon(small)));
    std::erase(cells, '\n');
    CHECK(output_of(scratch, "mkdir subprojects && ln -s \"$SOURCE\" subprojects/coverdisc && (" +
                                 build + ") >&2 && out/game") == cells);
}

TEST_CASE("dungeon writes JSON, and takes it back") {
    const Scratch scratch;
    const std::string rows =
        output_of(scratch, dig_small + "-o map.json && coverdisc dungeon map.json -o -");
    CHECK(rows == to_string(to_text(make_dungeon(small))));
    const Json json = Json::parse(read_text(scratch / "map.json"));
    CHECK(json["rows"][1] == rows.substr(25, 24));
    CHECK(json["properties"].size() == 15);
    CHECK(json["properties"]["CorridorsEndWithWall"] == true);
    CHECK(json["first"][0].size() == 2);
}

TEST_CASE("a Mac PNG is black and white, and an Acorn one is not") {
    const Scratch scratch;
    output_of(scratch, dig_small + "-o mac.png && " + dig_small +
                           "--style acorn --cell-size 8 -o acorn.PNG");
    const auto is_one_bit = [](Rgba pixel) {
        return pixel == Rgba{0, 0, 0, 255} || pixel == Rgba{255, 255, 255, 255};
    };
    const Image mac = dungeon_png_at(scratch / "mac.png");
    const Image acorn = dungeon_png_at(scratch / "acorn.PNG");
    CHECK(mac.size() == Size{24 * 16, 16 * 16});
    CHECK(acorn.size() == Size{24 * 8, 16 * 8});
    CHECK(std::ranges::all_of(mac.cells(), is_one_bit));
    CHECK(!std::ranges::all_of(acorn.cells(), is_one_bit));
}

TEST_CASE("Tiled draws each cell with the tile of its type") {
    if (skip_unless(is_installed("tmxrasterizer"), "tmxrasterizer")) {
        return;
    }
    const std::string file = std::string{"'maps/a&b."} + GENERATE("tmx", "tmj") + "'";
    const Scratch scratch;
    output_of(scratch, "mkdir maps && " + dig_small + "--style acorn -o " + file +
                           " && QT_QPA_PLATFORM=offscreen tmxrasterizer " + file + " drawn.png");
    const Image tiles = dungeon_png_at(scratch / "maps/a&b-tiles.png");
    const Dungeon dungeon = make_dungeon(small);
    Image expected{{24 * 16, 16 * 16}};
    for_each_point(expected.bounds(), [&](Point p) {
        expected[p] =
            tiles[{16 * static_cast<int>(dungeon.at({p.x / 16, p.y / 16})) + p.x % 16, p.y % 16}];
    });
    CHECK((dungeon_png_at(scratch / "drawn.png") == expected));
}

TEST_CASE("Universal VTT has a portal from jamb to jamb of each door, and a picture to scale") {
    const Scratch scratch;
    const std::string dig = dig_small + "--style " + GENERATE("mac", "acorn");
    output_of(scratch, dig + " -o map.dd2vtt && " + dig + " -o plain.png");
    const Json json = Json::parse(read_text(scratch / "map.dd2vtt"));
    const Dungeon dungeon = make_dungeon(small);
    REQUIRE(json["portals"].size() == dungeon.find_all(Cell::door).size());
    for (const Json& portal : json["portals"]) {
        const auto cell_towards = [&](const Json& end) {
            const auto beyond = [&](const char* axis) {
                return static_cast<int>(2 * end[axis].get<double>() -
                                        portal["position"][axis].get<double>());
            };
            return dungeon.at({beyond("x"), beyond("y")});
        };
        CHECK(cell_towards(portal["position"]) == Cell::door);
        CHECK(cell_towards(portal["bounds"][0]) == Cell::wall);
        CHECK(cell_towards(portal["bounds"][1]) == Cell::wall);
    }
    CHECK(json["line_of_sight"][0].front() == json["line_of_sight"][0].back());

    write_text(scratch / "image.txt", json["image"].get<std::string>());
    output_of(scratch, "base64 -d < image.txt > image.png");
    const int scale = json["resolution"]["pixels_per_grid"].get<int>();
    CHECK(dungeon_png_at(scratch / "image.png").size() == Size{24 * scale, 16 * scale});
    CHECK((dungeon_png_at(scratch / "image.png") ==
           enlarged(dungeon_png_at(scratch / "plain.png"), scale / 16)));
}

TEST_CASE("games are written to a folder of their own, or not at all") {
    const std::string game = GENERATE("adventure", "risk-map");
    const std::string make = "coverdisc dungeon --seed 1 -o game --as " + game;
    const Scratch scratch;

    const Outcome tiny = run(scratch, make +
                                          " --size 10x10 --corridor-chance 100 "
                                          "--min-corridor-length 6 --level 1 --num-stairs-down 0" +
                                          (game == "adventure" ? " --levels 2" : ""));
    CHECK(tiny.status == 1);
    CHECK(!fs::exists(scratch / "game"));

    CHECK_THAT(output_of(scratch, make + " && " + make + " && coverdisc check game"),
               says("Nothing is wrong"));
    write_text(scratch / "game/notes.txt", "mine");
    CHECK_THAT(run(scratch, make).err, says("holds other things, such as notes.txt"));
    CHECK(output_of(scratch, make + " --force && cat game/notes.txt") == "mine");
}

TEST_CASE("a game that has been edited is replaced only with --force, whatever its files' names") {
    const std::string make = dig_small + "--as adventure -o game";
    const Scratch scratch;
    output_of(scratch, make + " && cp -r game fresh && echo Mine >>game/AdVent.TXT");
    const Outcome refusal = run(scratch, make);
    CHECK(refusal.status == 1);
    CHECK_THAT(refusal.err, says("AdVent.TXT") && says("--force"));
    CHECK_THAT(read_text(scratch / "game/AdVent.TXT"), says("Mine"));

    output_of(scratch, "cd game && mv AdVent.TXT advent.txt && echo old >AdVent.OBJ && "
                       "echo old >AdVent.DAT.txt");
    CHECK_THAT(run(scratch, make + " --force").err, says("AdVent.OBJ is now AdVent.OBJ.old"));
    CHECK(run(scratch, "LC_ALL=C diff -r fresh game").out ==
          "Only in game: AdVent.DAT.txt.old\nOnly in game: AdVent.OBJ.old\n");
}

TEST_CASE("an adventure is not written where a map would be played instead") {
    const Scratch scratch;
    write_text(scratch / "game/MapData,436", "map");
    CHECK_THAT(run(scratch, dig_small + "--as adventure -o game --force").err,
               says("it holds a !Risk map"));
    CHECK(output_of(scratch, "ls game") == "MapData,436\n");
}

TEST_CASE("dungeon checks a Tiled map and its tile set before it writes either") {
    const Scratch scratch;
    const std::string in_the_way = GENERATE("map.tmx", "map-tiles.png");
    write_text(scratch / "out" / in_the_way, "mine");
    const std::string make = dig_small + "-o out/map.tmx";
    const Outcome refusal = run(scratch, make);
    CHECK(refusal.status == 1);
    CHECK_THAT(refusal.err, says(in_the_way) && says("--force"));
    CHECK(output_of(scratch, "cat out/*") == "mine");
    CHECK(output_of(scratch, make + " --force && " + make + " && ls out | wc -l") == "2\n");
}

TEST_CASE("Tiled finds nothing to add to our maps") {
    if (skip_unless(is_installed("tiled"), "tiled")) {
        return;
    }
    const Scratch scratch;
    output_of(scratch, dig_small + "-o ours.tmj && " + dig_small +
                           "-o ours.tmx && QT_QPA_PLATFORM=offscreen tiled --export-map json "
                           "ours.tmx theirs.json");
    const Json ours = Json::parse(read_text(scratch / "ours.tmj"));
    Json theirs = Json::parse(read_text(scratch / "theirs.json"));
    theirs["version"] = ours.at("version");
    theirs["tiledversion"] = ours.at("tiledversion");
    CHECK(Json::diff(ours, theirs) == Json::array());
    CHECK_THAT(read_text(scratch / "ours.tmx"), says("tiledversion="));
}

TEST_CASE("Universal VTT's cells are never smaller than Foundry takes, nor its picture larger") {
    const auto [side, pixels] = GENERATE(
        table<int, int>({{256, 64}, {257, 50}, {327, 50}, {328, 32}, {513, 20}, {819, 20}}));
    const Scratch scratch;
    const Outcome outcome = run(scratch, "coverdisc dungeon --max-grid-size 900 --seed 1 --level 1 "
                                         "-o map.uvtt --size 10x" +
                                             std::to_string(side));
    const Json json = Json::parse(read_text(scratch / "map.uvtt"));
    CHECK(json["resolution"]["pixels_per_grid"] == pixels);
    CHECK((outcome.err.find("Foundry 12") != std::string::npos) == (pixels < 50));
    write_text(scratch / "image.txt", json["image"].get<std::string>());
    const Bytes png = to_bytes(output_of(scratch, "base64 -d < image.txt"));
    // IHDR's height is at byte 20, high byte first.
    CHECK(png.at(22) * 256 + png.at(23) == side * pixels);
    CHECK(side * pixels <= 16384);
}

TEST_CASE("a dungeon too large for a tabletop is refused, with the limit") {
    const Scratch scratch;
    const Outcome outcome =
        run(scratch, "coverdisc dungeon --max-grid-size 900 --size 820x10 --seed 1 -o map.uvtt");
    CHECK(outcome.status == 1);
    CHECK_THAT(outcome.err, says("at most 819 cells"));
    CHECK(!fs::exists(scratch / "map.uvtt"));
}
