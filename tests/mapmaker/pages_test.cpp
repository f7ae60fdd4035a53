// Pages and pictures for the table, and what the players' versions keep back.

#include "mapmaker/export.hpp"
#include "mapmaker/generator/digger.hpp"
#include "mapmaker/presets.hpp"
#include "mapmaker/stocking/stocker.hpp"
#include "mapmaker/stocking/upkeep.hpp"
#include "support/catch.hpp"
#include "support/shell.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

using namespace coverdisc;
using namespace mapmaker;
using namespace test;

namespace {

/// A crypt with a secret door, a locked one and a gate.
Dungeon crypt_with_secrets() {
    Settings settings = presets().at(2).settings;
    settings.seed = 2;
    Dungeon dungeon = make_dungeon(settings);
    dungeon.stock = make_stock(dungeon, {});
    return dungeon;
}

std::string exported(const Dungeon& dungeon, const std::string& name,
                     const ExportOptions& options = {}) {
    return to_string(export_dungeon(dungeon, name, options).front().bytes);
}

std::vector<Point> doors_of_kind(const Dungeon& dungeon, DoorKind kind) {
    std::vector<Point> doors = dungeon.find_all(Cell::door);
    std::erase_if(doors, [&](Point door) { return dungeon.door_at(door) != kind; });
    return doors;
}

} // namespace

TEST_CASE("a page has a key to every room, and needs no other file") {
    const Dungeon dungeon = crypt_with_secrets();
    const std::string page =
        exported(dungeon, "it.html", {.style = GENERATE(Style::mac, Style::acorn)});
    for (const Room& room : find_rooms(dungeon)) {
        CHECK_THAT(page, says(fmt::format(">{}</text>", room.number)) &&
                             says(description_of(room, dungeon)->text));
    }
    for (const auto& entry : dungeon.stock->items) {
        CHECK_THAT(page, says(entry.second.text.substr(1)));
    }
    CHECK_THAT(page,
               says("Secret door") && says("1 square = 5 feet") && !says("http") && !says("src="));
    CHECK_THAT(exported(dungeon, "it.html", {.levels = 3}),
               says("Level 3") && says("down to level 3"));
}

TEST_CASE("whatever lies behind a secret door, the players get the very same file") {
    const std::string name =
        GENERATE("a.html", "a.svg", "a.png", "a.txt", "a.json", "a.tmx", "a.dd2vtt");
    const Dungeon dungeon = crypt_with_secrets();
    REQUIRE(!doors_of_kind(dungeon, DoorKind::secret).empty());

    // The same map as if nothing had ever been dug there, and with no locks or contents.
    Dungeon bare = for_players(dungeon);
    bare.settings.seed = 99;
    CHECK(bare.cells != dungeon.cells);
    CHECK(bare.stock->items.empty());
    const ExportOptions options{.cell_size = 20, .is_for_players = true};
    const std::string theirs = exported(dungeon, name, options);
    CHECK(theirs == exported(bare, name, options));
    CHECK_THAT(theirs, !says("secret") && !says("Secret") && !says("locked") && !says("<text") &&
                           !says("number\":") && !says("--seed"));
}

TEST_CASE("words from a file stay text on a page, and the drawing is well-formed") {
    const Console console;
    Dungeon dungeon = crypt_with_secrets();
    const std::string markup = "</title><script>alert(1)</script> & \"co\" {}";
    dungeon.stock->title = dungeon.stock->story = dungeon.stock->wanderers.front() = markup;
    dungeon.stock->descriptions.begin()->second = {markup, markup};
    dungeon.stock->items.begin()->second.text = markup;
    CHECK_THAT(exported(dungeon, "it.html"), !says("<script") && says("&lt;script"));
    for (const char* name : {"it.svg", "it.tmx"}) {
        write_text(console.scratch / name, exported(dungeon, name));
        CHECK_THAT(console(fmt::format("python3 -c 'import sys, xml.dom.minidom as m; "
                                       "print(m.parse(sys.argv[1]).toxml())' {}",
                                       name))
                       .out,
                   says("&lt;script"));
    }
}

TEST_CASE("a tabletop has a light in each room, and a wall where a secret door is") {
    const Dungeon dungeon = crypt_with_secrets();
    const auto table = nlohmann::json::parse(exported(dungeon, "it.dd2vtt", {.cell_size = 70}));
    CHECK(table["resolution"]["pixels_per_grid"] == 70);
    CHECK(table["lights"].size() == find_rooms(dungeon).size());
    const std::vector<Point> secrets = doors_of_kind(dungeon, DoorKind::secret);
    CHECK(table["portals"].size() == dungeon.find_all(Cell::door).size() - secrets.size());
    for (const Point door : secrets) {
        const Point end = door + (dungeon.leads_north(door) ? Point{1, 0} : Point{0, 1});
        const nlohmann::json wall{{{"x", door.x}, {"y", door.y}}, {{"x", end.x}, {"y", end.y}}};
        CHECK(std::count(table["line_of_sight"].begin(), table["line_of_sight"].end(), wall) == 1);
    }
    Dungeon walled_up = dungeon;
    walled_up.stock->items.clear();
    for (const Point door : secrets) {
        walled_up.cells[door] = Cell::wall;
    }
    CHECK(table["image"] ==
          nlohmann::json::parse(exported(walled_up, "it.dd2vtt", {.cell_size = 70}))["image"]);
}

TEST_CASE("a picture can have cells of 140 pixels, within a stated size") {
    const Console console;
    console("coverdisc dungeon --size 12x10 --seed 1 --cell-size 140 -o it.png");
    CHECK_THAT(console("file it.png").out, says("1680 x 1400"));
    CHECK_THROWS_WITH(exported(make_dungeon({.size = {118, 10}}), "it.png", {.cell_size = 140}),
                      says("at most 117 cells"));
}

TEST_CASE("Tiled has the rooms, the kinds of door and the contents") {
    const Dungeon dungeon = crypt_with_secrets();
    const auto layers = nlohmann::json::parse(exported(dungeon, "it.tmj"))["layers"];
    const Room first = find_rooms(dungeon).front();
    CHECK_THAT(layers[1].dump(), says(R"("value":"secret")"));
    CHECK(layers[2]["objects"][0]["name"] == "1");
    CHECK(layers[2]["objects"][0]["width"] == 16 * first.area.width);
    CHECK(layers[3]["objects"].size() == dungeon.stock->items.size() + 1);
}

TEST_CASE("a saved map is pruned and stocked as a fresh one is") {
    const Console console;
    console(
        "coverdisc dungeon --seed 4 -o plain.json && coverdisc dungeon --print-tables >all.txt");
    console("coverdisc dungeon plain.json --dead-ends 30 --tables all.txt -o a.json");
    console("coverdisc dungeon --seed 4 --dead-ends 30 --stock -o b.json");
    CHECK(read_text(console.scratch / "a.json") == read_text(console.scratch / "b.json"));
    CHECK_THAT(console("coverdisc dungeon --dead-ends 101 -o -").err, says("from 0 to 100"));
}
