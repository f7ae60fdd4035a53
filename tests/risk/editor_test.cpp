#include "formats/riscos/sprite.hpp"
#include "formats/volumes/host/folder.hpp"
#include "risk/editor/editor.hpp"
#include "risk/editor/edits.hpp"
#include "risk/editor/help_pages.hpp"
#include "risk/making/describe.hpp"
#include "risk/map/conventions.hpp"
#include "risk/risk_program.hpp"
#include "support/catch.hpp"
#include "support/making.hpp"
#include "support/maps.hpp"
#include "support/mishaps.hpp"
#include "support/user.hpp"
#include "ui/wrap.hpp"

#include <fmt/core.h>

using namespace coverdisc;
using namespace risk;
using namespace editor;
using namespace test;
using nlohmann::json;

namespace {

Original original_of(const fs::path& folder) {
    return {"!Map", read_map_files(open_folder(source_path(folder)))};
}

/// The editor, saving in a scratch folder.
struct Maker : FreshHome, User {
    explicit Maker(Original original = {"!Map"})
        : User(std::make_unique<Editor>(std::move(original),
                                        EditorOptions{*this / "!Map", *this / "!Map"})) {}

    /// Six bands, one under another, each painted a little over the last.
    void paints_six() {
        does("key ]; key ]");
        for (int band = 0; band < 6; ++band) {
            does(fmt::format("{0}drag 60 {1} 140 {1}", band > 0 ? "key a; " : "", 30 + 20 * band));
        }
    }

    void presses(const std::string& key, int times) {
        for (int i = 0; i < times; ++i) {
            does("key " + key);
        }
    }

    json territory(int number) const { return state()["territories"][number - 1]; }
    Map load(const std::string& folder = "!Map") const {
        return load_map(open_folder(*this / folder));
    }
};

} // namespace

TEST_CASE("painting alone makes a map with no faults") {
    Maker maker;
    maker.paints_six();
    CHECK(maker.state()["findings"] == json::array());
    CHECK(maker.territory(1)["neighbours"] == json{2});
    CHECK(maker.territory(3)["neighbours"] == json{2, 4});
    maker.does("key e; type Ultima Thule; key Ctrl+S");
    CHECK(maker.state()["changed"] == false);

    const Map map = maker.load();
    CHECK(listed(map.findings).empty());
    CHECK(map.name_of({5}) == "Ultima Thule");
    for (const Territory t : map.board.territories()) {
        CHECK(map.survey.land[map.survey.number_at[t] + Point{4, 4}] == t);
    }
    CHECK(map.picture[{100, 17}] == to_byte(border_colour));
    CHECK(map.picture[{100, 16}] == to_byte(sea_colour));
}

TEST_CASE("a whole map can be made by keyboard alone") {
    Maker maker;
    maker.does("key ]; key Up");
    CHECK(maker.state()["cursor"] == json{160, 100});
    for (int band = 0; band < 5; ++band) {
        maker.does("key Space");
        maker.presses(band % 2 == 0 ? "Right" : "Left", 5);
        maker.does("key Space; key a");
        maker.presses("Down", 3);
    }
    maker.presses("Down", 6);
    maker.does("key Return; key l");
    maker.presses("Up", 9);
    maker.does("key Return");
    CHECK(maker.territory(3)["neighbours"] == json{2, 4});
    CHECK(maker.territory(6)["neighbours"] == json{5});

    maker.does("key Tab; key n");
    const int x = maker.territory(1)["number"][0];
    maker.does("key Space; key Shift+Right; key Space");
    CHECK(maker.territory(1)["number"][0] == x + 1);

    maker.does("key r; key Ctrl+N; type South; key Return; key Ctrl+S");
    CHECK(maker.load().name_of({5}) == "Territory 1");
    CHECK(maker.load().board.regions().back().name == "South");
    CHECK(listed(maker.load().findings).empty());
}

TEST_CASE("a line drawn by keys is the one that the mouse would draw") {
    Maker by_mouse;
    by_mouse.does("drag 160 100 169 100");
    Maker by_keys;
    by_keys.does("key Return; key Space; key Right; move 20 20; key Right; key Shift+Right");
    by_keys.does(GENERATE("key Space", "key Return", "key f", "key Ctrl+S"));
    CHECK(by_keys.territory(1) == by_mouse.territory(1));

    by_keys.does("key b; key Space; key Down; key Down; key Escape");
    CHECK(by_keys.territory(1) == by_mouse.territory(1));
    by_keys.does("key Ctrl+Z");
    CHECK(by_keys.territory(1)["pixels"] == 0);
}

TEST_CASE("the arrows scroll until the cursor is out, and then the view follows that") {
    Maker maker;
    maker.does("key +; key Left");
    CHECK(maker.state()["cursor"].is_null());
    CHECK(maker.state()["view"]["x"] == -129);
    maker.does("key Space");
    maker.presses("Left", 80);
    CHECK(maker.state()["cursor"] == json{0, 100});
    CHECK(maker.state()["view"]["x"] == 0);
    maker.does(GENERATE("key Escape", "move 9 9"));
    maker.does("key Right");
    CHECK(maker.state()["view"]["x"] == -32);
    CHECK(maker.state()["changed"] == false);
}

TEST_CASE("the editor's help fits its pages") {
    for (const acorn::HelpPage& page : help_pages()) {
        INFO(page.heading);
        CHECK(std::ssize(ui::wrap(page.text, acorn::HelpPage::columns)) <= acorn::HelpPage::lines);
    }
}

TEST_CASE("filling an outline leaves no specks of border in its corners") {
    Maker maker;
    maker.does("drag 40 40 90 40; drag 90 40 90 90; drag 90 90 40 90; drag 40 90 40 40; key f; "
               "click 60 60; key Ctrl+S");
    const Map map = maker.load();
    int specks = 0;
    for_each_point({40, 40, 50, 50},
                   [&](Point p) { specks += map.survey.land[p] == nowhere ? 1 : 0; });
    CHECK(specks == 0);
}

TEST_CASE("land can be split, merged, and parted by sea") {
    Maker maker;
    maker.paints_six();
    maker.does("key o; key ]; drag 100 118 100 150; key a; key f; click 120 132");
    CHECK(maker.territory(7)["neighbours"] == json{5, 6});
    CHECK(maker.state()["findings"] == json::array());

    maker.does("click 70 132 adjust; click 120 132");
    CHECK(maker.territory(7)["pixels"] == 0);
    CHECK_THAT(maker.state()["findings"].dump(), says("(Territory 7): no flood reaches any land"));
    maker.does("key Tab; key e; key Tab; key Tab; key Return; key Ctrl+S");
    CHECK(maker.load().data.territories.size() == 6);
    CHECK(maker.load().data.territories[5].floods.size() == 1);

    maker.does("key b; key s; key ]; key ]; drag 30 37 170 37");
    CHECK(maker.territory(1)["neighbours"] == json::array());
}

TEST_CASE("a sea route is drawn with its link, and goes with it") {
    Maker maker;
    maker.paints_six();
    maker.does("key a; click 240 70; key Ctrl+S");
    const Map apart = maker.load();
    CHECK_THAT(listed(apart.findings), says("cannot be reached"));

    maker.does("key l; click 100 70; key Ctrl+S");
    CHECK(maker.territory(7)["neighbours"] == json{3});
    CHECK(listed(maker.load().findings).empty());
    CHECK(route_dots(maker.load().picture) > 30);

    maker.does("click 100 70; key Ctrl+S");
    CHECK(maker.territory(3)["neighbours"] == json{2, 4});
    CHECK(maker.load().picture == apart.picture);
}

TEST_CASE("a link can be one-way") {
    making::Draft draft = making::draft_of(sample_map("Isles"));
    toggle_link(draft, {0}, {23}, true);
    CHECK(draft.leads({0}, {23}));
    CHECK(!draft.leads({23}, {0}));
    const long dots = route_dots(draft.picture);
    toggle_link(draft, {23}, {0}, false);
    CHECK(draft.leads({23}, {0}));
    CHECK(route_dots(draft.picture) == dots);
}

TEST_CASE("regions are named, valued and filled, and the file is renumbered to suit") {
    Maker maker;
    maker.paints_six();
    maker.does("key r; key Ctrl+N; paste North; key Tab; key Backspace; type 7; click 100 28; "
               "click 100 68");
    CHECK(maker.state()["regions"] == json::parse(R"([{"last": 4, "name": "Region 1", "bonus": 1},
                                                      {"last": 6, "name": "North", "bonus": 7}])"));
    CHECK(maker.territory(1)["name"] == "Territory 2");
    CHECK(maker.territory(1)["neighbours"] == json{5, 6});
    CHECK(maker.state()["findings"] == json::array());
}

TEST_CASE("a region is given its fair bonus by mouse alone") {
    Maker maker;
    maker.paints_six();
    maker.does("click 245 247; click 285 160; click 285 185");
    CHECK(maker.state()["regions"][0]["bonus"] == 2);
}

TEST_CASE("a number that has been moved stays put, at any zoom") {
    Maker maker;
    maker.paints_six();
    maker.does("key n; click 70 132");
    CHECK(maker.territory(6)["number"] == json{66, 128});
    maker.does("move 70 132; wheel 1; drag 70 132 90 128");
    CHECK(maker.state()["view"]["zoom"] == 2);
    CHECK(maker.territory(6)["number"] == json{76, 126});
    maker.does("key -; key b; drag 100 140 100 170");
    CHECK(maker.territory(6)["number"] == json{76, 126});
}

TEST_CASE("every change can be undone and redone") {
    Maker maker{original_of("tests/data/maps/!Isles")};
    std::vector states{maker.state()["territories"]};
    for (const char* change : {"key b; drag 20 20 90 90", "key a", "click 300 100",
                               "key l; click 30 20", "key e; type Mu", "key n; click 300 110"}) {
        maker.does(change);
        states.push_back(maker.state()["territories"]);
        REQUIRE(states.back() != states[states.size() - 2]);
    }
    for (std::size_t step = states.size() - 1; step-- > 0;) {
        maker.does("key Ctrl+Z");
        CHECK(maker.state()["territories"] == states[step]);
    }
    CHECK(maker.state()["changed"] == false);
    maker.does("key Ctrl+Y; key Ctrl+Y");
    CHECK(maker.state()["territories"] == states[2]);
}

TEST_CASE("a draft gives back the MapData that it came from") {
    const Map map = sample_map(GENERATE("Isles", "Raised", "Twins", "Wide", "world"));
    riscos::MapData expected = map.data;
    // A position comes back as the corner of the same pixel.
    const int within_pixel = map.placement.units == Placement::Units::os ? 3 : 0;
    const auto align = [&](riscos::MapData::Position& p) {
        p = {p.x & ~within_pixel, p.y & ~within_pixel};
    };
    for (auto& territory : expected.territories) {
        align(territory.number);
        std::ranges::for_each(territory.floods, align);
    }
    CHECK((write_map_data(describe(making::draft_of(map))) == write_map_data(expected)));
}

TEST_CASE("an odd placement survives changes to the land") {
    MapDraft sample{6, {Placement::Units::os, {84, 200}}};
    making::Draft draft = making::draft_of(sample.load(sample.placement));
    paint(draft, footprint(MapDraft::land(2).centre(), 9), making::ground::sea);
    CHECK(as_loaded(draft).placement == sample.placement);
}

TEST_CASE("other sprites, and bytes after the last region, are kept") {
    Original original = original_of("tests/data/maps/!Isles");
    Bytes& sprites = original.files->sprites.bytes;
    const Bytes logo =
        riscos::write_sprite_file("logo", acorn::Pixels{{4, 4}, acorn::ScreenByte{9}});
    sprites.insert(sprites.end(), logo.begin() + 12, logo.end());
    ++sprites[0];
    original.files->data.bytes.insert(original.files->data.bytes.end(), {0x40, 0, 0, 0, 7});

    Document document{original};
    making::Draft draft = document.draft();
    resize(draft, GENERATE_REF(draft.picture.size(), Size{333, 222}));
    paint(draft, footprint({5, 5}, 3), making::ground::neutral);
    draft[{0}].name = "Mu";
    document.history().add(draft);
    CHECK(document.map().picture == draft.picture);
    CHECK(document.map().data.unread_bytes == 5);
    const Bytes saved = document.map_files().sprites.bytes;
    CHECK(riscos::SpriteFile{saved, ""}.read(1).pixels == Grid<std::uint32_t>{{4, 4}, 9});
}

TEST_CASE("a game can be tried, and left by any way out") {
    Maker maker;
    maker.does("key F5");
    CHECK(maker.state()["game"].is_null());
    maker.does("key Return");
    maker.paints_six();
    maker.does("key F5; key Return");
    CHECK(maker.state()["game"]["territories"].size() == 6);
    maker.does(GENERATE("key F5", "key Ctrl+Q", "click 300 5"));
    CHECK(maker.state()["game"].is_null());
    CHECK(maker.state()["changed"] == true);
    CHECK(!maker.driver().has_quit());
}

TEST_CASE("the way back from a trial lies under the game's dialogue boxes") {
    Maker maker{original_of("tests/data/maps/!Isles")};
    User game{make_program(sample_map("Isles"), {.autosave = false})};
    const std::string to_help = GENERATE("key F1", "key Return; key F1");
    maker.does("key F5; " + to_help + "; click 300 5");
    game.does(to_help);
    CHECK(maker.screen() == game.screen());
    maker.does("key Escape; click 300 5");
    CHECK(maker.state()["game"].is_null());
}

TEST_CASE("the game's menu gives up the key of a button that is laid over it") {
    const Key key{GENERATE(KeyCode::f5, KeyCode::f6)};
    const ui::Button extra{{0, 0, 40, 11}, "Back", [] {}, key};
    User user{std::make_unique<RiskProgram>(sample_map("Isles"), Options{.autosave = false},
                                            ui::Widgets{extra})};
    user.does("key Return");
    const Image before = user.screen();
    user.does("key F5");
    const bool shows_log = user.screen() != before;
    CHECK(shows_log == (key.code != KeyCode::f5));
}

TEST_CASE("quitting asks about unsaved work") {
    Maker maker;
    maker.does("click 50 50; key Ctrl+Q; key Escape");
    CHECK(!maker.driver().has_quit());
    const bool saves = GENERATE(true, false);
    maker.does(saves ? "key Ctrl+Q; key Return" : "key Ctrl+Q; key d");
    CHECK(maker.driver().has_quit());
    maker.driver().close();
    CHECK(fs::exists(maker / "!Map") == saves);
    CHECK(saves_in(autosave_folder()).files.empty());
}

TEST_CASE("a save that fails neither quits nor loses the work") {
    Maker maker;
    write_text(maker / "!Map", "in the way");
    maker.does("click 50 50; key Ctrl+Q; key Return");
    CHECK(!maker.driver().has_quit());
    CHECK(maker.state()["changed"] == true);
    fs::remove(maker / "!Map");
    maker.does("key Return; key Ctrl+S");
    CHECK(maker.load().survey.pixels[{0}] > 0);
}

TEST_CASE("unsaved work outlives the window") {
    Maker first;
    first.paints_six();
    const json territories = first.state()["territories"];
    GENERATE(true, false) ? first.driver().close() : first.does("wait 300");
    CHECK(!fs::exists(first / "!Map"));

    User second{
        std::make_unique<Editor>(Original{"!Map"}, EditorOptions{first / "!Map", first / "!Map"})};
    CHECK(second.state()["territories"] == territories);
    second.does("key Return; key Ctrl+Z");
    CHECK(second.state()["territories"].size() == 1);
}

TEST_CASE("a map that something else has changed is replaced only if the user says so, and whole") {
    Maker maker;
    maker.paints_six();
    maker.does("key Ctrl+S");
    const std::string sprites = read_text(maker / "!Map/Sprites,ff9");
    write_text(maker / "!Map/Sprites,ff9", "another map's");
    maker.does("key e; type Thule; key Ctrl+S; key Return");
    CHECK(read_text(maker / "!Map/Sprites,ff9") == "another map's");
    CHECK(maker.state()["changed"] == true);
    maker.does("key Ctrl+S; key r");
    CHECK(read_text(maker / "!Map/Sprites,ff9") == sprites);
    CHECK(maker.load().name_of({5}) == "Thule");
}
