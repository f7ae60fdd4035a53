// The demo as its user meets it, on both machines.

#include "mapmaker/demo/program.hpp"
#include "mapmaker/generator/digger.hpp"
#include "mapmaker/json.hpp"
#include "mapmaker/presets.hpp"
#include "support/catch.hpp"
#include "support/files.hpp"
#include "support/shell.hpp"
#include "support/user.hpp"

#include <fmt/core.h>

#include <algorithm>

using namespace coverdisc;
using namespace mapmaker;
using namespace test;
using Json = nlohmann::json;

namespace {

class Visitor : public User {
public:
    explicit Visitor(Style style, const Settings& settings = {.seed = 1})
        : User(style == Style::mac ? make_mac_demo({settings}) : make_acorn_demo({settings})) {}

    Dungeon dungeon() const { return read_dungeon(state().dump(), "state"); }
    Settings settings() const { return dungeon().settings; }
    Point walker() const { return {state()["walker"]["x"], state()["walker"]["y"]}; }

    Point pixel_of(Point cell) const {
        const Json now = state();
        const int size = now["zoom"]["pixels"];
        return Point{now["view"]["x"], now["view"]["y"]} + cell * size + Point{size / 2, size / 2};
    }
};

} // namespace

TEST_CASE("the keyboard reaches all fifteen properties, and the map follows") {
    const Style style = GENERATE(Style::mac, Style::acorn);
    Visitor visitor{style};
    // Every control in turn: Left moves a slider, and Space a check box.
    for (const auto& [tab, controls] : {std::pair{1, 5}, {2, 6}, {3, 4}, {4, 4}}) {
        visitor.does(style == Style::acorn ? fmt::format("key {}", tab) : "");
        for (int i = 0; i < controls; ++i) {
            visitor.does(tab == 2 && i >= 4 ? "key Space; key Tab" : "key Left; key Tab");
        }
    }
    const Settings settings = visitor.settings();
    CHECK(settings.size == Size{79, 49});
    CHECK(settings.level == 15);
    CHECK(settings.dead_ends == 99);
    for (const Property& property : all_properties) {
        INFO(property.name);
        CHECK(property.get(settings.properties) == property.default_value() - 1);
    }
    CHECK(visitor.dungeon() == make_dungeon(settings));
}

TEST_CASE("the map is dug again during a drag, and the properties stay consistent") {
    Visitor visitor{Style::mac};
    const Dungeon before = visitor.dungeon();
    visitor.does("down 92 234; move 400 234");
    const Properties dragged = visitor.settings().properties;
    CHECK(dragged.min_room_width == 50);
    CHECK(dragged.max_room_width == 50);
    CHECK(visitor.dungeon().cells != before.cells);

    visitor.does("up; drag 100 62 0 62");
    CHECK(visitor.settings().size.width == 10);
    CHECK(visitor.settings().properties.max_room_width == 6);
    visitor.does("click 165 62; type 80");
    CHECK(visitor.settings().properties == dragged);
}

TEST_CASE("a seed can be typed") {
    const Style style = GENERATE(Style::mac, Style::acorn);
    Visitor visitor{style};
    visitor.does(style == Style::mac ? "click 165 122" : "click 310 232");
    visitor.does("type 18446744073709551615");
    CHECK(visitor.settings().seed == 18446744073709551615ULL);
}

TEST_CASE("any number can be typed without the mouse") {
    Visitor visitor{GENERATE(Style::mac, Style::acorn)};
    visitor.does("key Tab; key Return; type 33; key Ctrl+T; type 1234");
    CHECK(visitor.settings().size.height == 33);
    CHECK(visitor.settings().seed == 1234);
}

TEST_CASE("the wheel turns a slider only while the pointer is on it") {
    Visitor visitor{Style::mac};
    visitor.does("move 100 230; wheel 1");
    CHECK(visitor.settings().size.width == 80);
    visitor.does("move 100 62; wheel 1");
    CHECK(visitor.settings().size.width == 81);
}

TEST_CASE("one click quits, even from a walk") {
    const Style style = GENERATE(Style::mac, Style::acorn);
    Visitor visitor{style};
    visitor.does("key Ctrl+K");
    visitor.clicks(style == Style::mac ? Point{17, 31} : Point{20, 246});
    CHECK(visitor.driver().has_quit());
}

TEST_CASE("a double click that closes the properties does not quit") {
    Visitor visitor{Style::mac};
    visitor.does("click 17 31; click 17 31");
    CHECK_FALSE(visitor.driver().has_quit());
    visitor.does("move 100 100; click 17 31");
    CHECK(visitor.driver().has_quit());
}

TEST_CASE("watching it dug ends with the same map, and then nothing is scheduled") {
    Visitor visitor{GENERATE(Style::mac, Style::acorn)};
    const Json before = visitor.state()["rows"];
    visitor.does("key Ctrl+D; wait 20");
    CHECK(visitor.state()["digging"] == true);
    CHECK(visitor.state()["rows"] != before);
    visitor.does("wait 1000");
    CHECK(visitor.state()["rows"] == before);
    CHECK_FALSE(visitor.driver().frames_until_due());
}

TEST_CASE("zooming runs from the whole of a large grid to close-up tiles, about the pointer") {
    Visitor visitor{GENERATE(Style::mac, Style::acorn),
                    {.size = {400, 400}, .level = 200, .seed = 1}};
    CHECK(visitor.state()["zoom"]["cells"] > 1);
    visitor.does("move 250 100; wheel 3");
    const Point centre{200, 200};
    const Point at = visitor.pixel_of(centre);
    visitor.does(fmt::format("drag 250 100 {} {}; move 250 100; wheel 20", 500 - at.x, 200 - at.y));
    CHECK(visitor.state()["zoom"]["pixels"] == 16);
    CHECK(Rect{230, 80, 40, 40}.contains(visitor.pixel_of(centre)));
    visitor.does("key 0");
    CHECK(visitor.state()["zoom"]["cells"] > 1);
}

TEST_CASE("one can walk by clicking, and take the stairs") {
    Visitor visitor{GENERATE(Style::mac, Style::acorn)};
    visitor.does("key Ctrl+K");
    const Dungeon first = visitor.dungeon();
    const Point stairs = visitor.walker();
    REQUIRE(first.at(stairs) == Cell::stairs_up);

    const Point floor = stairs + Point{3, -2};
    REQUIRE(first.at(floor) == Cell::floor);
    visitor.clicks(visitor.pixel_of(floor));
    visitor.does("wait 100");
    CHECK(visitor.walker() == floor);
    visitor.does("key Down; key Down; key Left; key Left; key Left; key Return");
    CHECK(visitor.state()["walker"]["depth"] == -1);
    CHECK(visitor.dungeon().cells != first.cells);
    visitor.does("key Escape");
    CHECK(visitor.dungeon() == first);
}

TEST_CASE("a map is saved and opened, or dropped on the window") {
    const Style style = GENERATE(Style::mac, Style::acorn);
    Visitor visitor{style, {.seed = style == Style::mac ? 5U : 6U}};
    const Dungeon saved = visitor.dungeon();
    visitor.does(fmt::format("key Ctrl+S; type Keep {}; key Ctrl+N", saved.settings.seed));
    CHECK(visitor.dungeon() != saved);
    visitor.does("key Ctrl+O; key Return");
    CHECK(visitor.dungeon() == saved);

    visitor.does("drop " + source_path("tests/data/dungeons/version-1.json").string());
    CHECK(visitor.settings().size == Size{24, 16});
    const Image before = visitor.screen();
    visitor.does("drop " + source_path("LICENSE").string());
    CHECK(visitor.screen() != before);
    CHECK(visitor.settings().size == Size{24, 16});
}

TEST_CASE("presets, stocking and painting are undone a step at a time") {
    Visitor visitor{GENERATE(Style::mac, Style::acorn)};
    std::vector<Dungeon> past{visitor.dungeon()};
    for (const char* step : {"key Ctrl+3", "key Ctrl+I"}) {
        visitor.does(step);
        past.push_back(visitor.dungeon());
    }
    CHECK(past[1].settings.size == presets().at(2).settings.size);
    CHECK((past[2].stock && past[2].cells == past[1].cells));

    const Point start = past[2].entrance();
    visitor.does("key Ctrl+B; key 3");
    const Point from = visitor.pixel_of(start + Point{1, 0});
    const Point to = visitor.pixel_of({0, 0});
    visitor.does(fmt::format("drag {} {} {} {}", from.x, from.y, to.x, to.y));
    CHECK(visitor.dungeon().at(start + Point{1, 0}) == Cell::corridor);
    CHECK(visitor.dungeon().find_all(Cell::corridor).size() >
          past[2].find_all(Cell::corridor).size() + 5);
    CHECK(visitor.dungeon().at({0, 0}) == Cell::wall);
    const Dungeon painted = visitor.dungeon();
    for (std::size_t step = past.size(); step-- > 0;) {
        visitor.does("key Ctrl+Z");
        CHECK(visitor.dungeon() == past[step]);
    }
    visitor.does("key Ctrl+Y; key Ctrl+Y; key Ctrl+Y");
    CHECK(visitor.dungeon() == painted);
}

TEST_CASE("a map with a cell that is cut off is not saved") {
    Visitor visitor{Style::mac};
    visitor.does("key Ctrl+B");
    visitor.clicks(visitor.pixel_of({1, 1}));
    visitor.does("key Ctrl+S");
    CHECK_THAT(visitor.state()["windows"][0].dump(), says("Cell 1,1 is cut off"));
}

TEST_CASE("an export has the map's name, goes where it is told, and replaces nothing unasked") {
    const Console console;
    const std::string style = GENERATE("mac", "acorn");
    const auto demo = [&](const std::string& lines) {
        return console(fmt::format("echo '{}' | tr ';' '\\n' | coverdisc dungeon --seed 7 --stock "
                                   "--style {} --headless --script -",
                                   lines, style));
    };
    fs::create_directory(console.scratch / "maps");
    demo("key Ctrl+S;type Tonight;key Ctrl+G;key Return;key Return;key Ctrl+E;type maps/Mine.svg");
    CHECK_THAT(read_text(console.scratch / "Tonight.html"),
               says("<title>The Cellars of Grimsworth</title>"));
    CHECK_THAT(read_text(console.scratch / "maps/Mine.svg"), says("<svg"));

    write_text(console.scratch / "Kept.txt", "mine");
    CHECK(demo("key Ctrl+E;type Kept.txt;key Escape").status == 0);
    CHECK(demo("key Ctrl+E;type Kept.txt;key Return").status == 0);
    CHECK(read_text(console.scratch / "Kept.txt") == "mine");
    demo("key Ctrl+E;type Kept.txt;key r");
    CHECK(read_text(console.scratch / "Kept.txt") ==
          console("coverdisc dungeon --seed 7 -o -").out);

    demo("key Ctrl+E;type Game.zip");
    CHECK_THAT(console("coverdisc check Game.zip").out, says("Nothing is wrong"));
}

TEST_CASE("Write Properties copies the listing that is showing") {
    Visitor visitor{GENERATE(Style::mac, Style::acorn)};
    std::string copied;
    visitor.driver().set_window_effects(
        [&](const Effect& effect) { copied = std::get<effect::Copy>(effect).text; });
    visitor.does("key Ctrl+W; key Return");
    CHECK_THAT(copied, says("SetGridSize(80, 50)"));
    visitor.does("key Ctrl+W; key Left; key Return");
    CHECK_THAT(copied, says("coverdisc dungeon") && says("--seed 1"));
}

TEST_CASE("an export is made outside any step, and a field asks for the keyboard") {
    const auto demo = GENERATE(true, false) ? make_mac_demo({}) : make_acorn_demo({});
    demo->step(event::Started{});
    demo->step(event::KeyPressed{Key::with_ctrl('e')});
    const Effects asked = demo->step(event::KeyPressed{{KeyCode::enter}});
    const auto& compute = std::get<effect::Compute>(asked.front());
    compute.work();
    const Effects written = demo->step(event::ComputeDone{compute.id});
    CHECK(std::get<effect::Write>(written.at(0)).changes.at(0).contents->starts_with("\x89PNG"));

    CHECK(demo->text_wanted() == TextWanted::none);
    demo->step(event::KeyPressed{Key::with_ctrl('t')});
    CHECK(demo->text_wanted() == TextWanted::field);
}
