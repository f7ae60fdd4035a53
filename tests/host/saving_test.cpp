// Each program, when saving goes wrong: the last good save survives, and the player is told.

#include "advent/program.hpp"
#include "formats/volumes/host/folder.hpp"
#include "mapmaker/demo/program.hpp"
#include "risk/editor/editor.hpp"
#include "risk/game/save.hpp"
#include "risk/program.hpp"
#include "support/adventures.hpp"
#include "support/catch.hpp"
#include "support/maps.hpp"
#include "support/mishaps.hpp"
#include "support/shell.hpp"
#include "support/user.hpp"

using namespace coverdisc;
using namespace test;
using nlohmann::json;

namespace {

/// Spreads any free units, rests, and spreads what that earns.
constexpr const char* end_a_turn = "key s; key r; key s";
constexpr const char* place_a_unit = "key Tab; key Return";

/// Whether a message was on the screen, which Escape has now put away.
bool dismisses_a_message(User& user) {
    const Image before = user.screen();
    user.does("key Escape");
    const Image after = user.screen();
    int changed = 0;
    for_each_point(before.bounds(), [&](Point p) { changed += before[p] != after[p] ? 1 : 0; });
    // More than a line of the panel.
    return changed > 5000;
}

struct RiskTable : FreshHome {
    User begins() const {
        return User{make_program(map, {.seed = 1, .seats = risk::parse_seats("human,human")})};
    }
    User continues() const {
        return User{make_program(map, {.resume = [](const risk::Map& kept) {
                                     const StoredFile file =
                                         saves_in(save_folder_for(kept)).files.at(0);
                                     return Opened<risk::Match>{file, read_save(kept.board, file)};
                                 }})};
    }
    fs::path file(const std::string& name) const { return save_path / (name + ".json"); }
    std::size_t steps_in(const std::string& name) const {
        return read_save(map.board, {name, read_text(file(name))}).record().steps.size();
    }

    risk::Map map = sample_map("Isles");
    fs::path save_path = path() / "coverdisc/risk/isles";
};

User editor_of(const fs::path& folder) {
    using namespace risk::editor;
    return User{std::make_unique<Editor>(Original{"Map"}, EditorOptions{folder, folder})};
}

void change(const fs::path& path, const std::string& key, const json& value) {
    json contents = json::parse(read_text(path));
    contents[key] = value;
    write_text(path, contents.dump());
}

} // namespace

TEST_CASE_METHOD(RiskTable, "!Risk tells once that it cannot save, and catches up when it can") {
    const Hardship hardship = GENERATE(Hardship::full_disc, Hardship::read_only);
    User user = begins();
    user.does(end_a_turn);
    user.does("key Ctrl+S");
    const std::string good = read_text(file("Autosave"));
    REQUIRE_FALSE(dismisses_a_message(user));

    under(hardship, path(), [&] { user.does(end_a_turn); });
    CHECK(dismisses_a_message(user));
    under(hardship, path(), [&] { user.does(end_a_turn); });
    CHECK_FALSE(dismisses_a_message(user));
    under(hardship, path(), [&] { user.does("key Ctrl+S"); });
    CHECK(dismisses_a_message(user));
    CHECK_THROWS_WITH(under(hardship, path(), [&] { user.driver().close(); }),
                      says("not saved") && says("Autosave.json"));
    CHECK(read_text(file("Autosave")) == good);
    CHECK(read_text(file("Saved game")) == good);
    CHECK(names_in(save_path) == "Autosave.json, Saved game.json");

    user.driver().close();
    CHECK(continues().state()["territories"] == user.state()["territories"]);
}

TEST_CASE_METHOD(RiskTable, "two copies that continue one game do not share its autosave") {
    begins().driver().close();
    User first = continues();
    User second = continues();
    User idle = continues();
    first.does(end_a_turn);
    const std::string firsts = read_text(file("Autosave"));
    CHECK_FALSE(dismisses_a_message(first));

    second.does(end_a_turn);
    CHECK(dismisses_a_message(second));
    second.does(end_a_turn);
    CHECK_FALSE(dismisses_a_message(second));
    idle.driver().close();
    CHECK(names_in(save_path) == "Autosave 2.json, Autosave.json");
    CHECK(read_text(file("Autosave")) == firsts);
    CHECK(steps_in("Autosave 2") > steps_in("Autosave"));
}

TEST_CASE_METHOD(RiskTable, "a save from a newer version, or of the map as it was, is kept") {
    User user = begins();
    user.does("key F3; type Mine");
    GENERATE(true, false) ? change(file("Mine"), "version", 99)
                          : change(file("Mine"), "board", {"1 borders 2"});
    const std::string kept = read_text(file("Mine"));
    user.does(GENERATE("key Ctrl+S", "key F3; type Mine"));
    CHECK(dismisses_a_message(user));
    CHECK(read_text(file("Mine")) == kept);
    CHECK(steps_in("Mine 2") == 0);
}

TEST_CASE_METHOD(RiskTable, "a save that can be opened is replaced when the player says so") {
    begins().does("key F3; type Mine");
    User user = begins();
    user.does(std::string{place_a_unit} + "; key F3; type Mine");
    CHECK(steps_in("Mine") == 1);
    CHECK_FALSE(fs::exists(file("Mine 2")));
}

TEST_CASE("AdVent tells that it cannot save, and tries again on closing") {
    const FreshHome home;
    const advent::Adventure adventure = AdventureDraft{}.load();
    User user{make_program(adventure, {})};
    user.does("type u");
    const std::string good = saves_in(save_folder_for(adventure)).files.at(0).contents;
    under(GENERATE(Hardship::full_disc, Hardship::read_only), home.path(),
          [&] { user.does("type take"); });
    CHECK_THAT(user.state()["text"].dump(), says("The game is not saved"));
    CHECK(saves_in(save_folder_for(adventure)).files.at(0).contents == good);
    user.driver().close();
    const StoredFile saved = saves_in(save_folder_for(adventure)).files.at(0);
    CHECK(advent::Quest::restore(adventure, saved).game().score() == 25);
}

TEST_CASE("two copies of AdVent do not share an autosave") {
    const FreshHome home;
    const advent::Adventure adventure = AdventureDraft{}.load();
    User first{make_program(adventure, {})};
    User second{make_program(adventure, {})};
    first.does("type u");
    second.does("type restore Autosave; type take");
    first.does("type d");
    CHECK_THAT(first.state()["text"].dump(), says("holds another game"));
    first.does("type restore Autosave");
    CHECK(first.state()["score"] == 25);
    first.does("type restore Autosave 2");
    CHECK(first.state()["at"] == json{1, 1, 1});
}

TEST_CASE("AdVent tells that its saves cannot be read, and not that there are none") {
    const FreshHome home;
    const advent::Adventure adventure = AdventureDraft{}.load();
    User user{make_program(adventure, {})};
    user.does("type saves");
    CHECK_THAT(user.state()["text"].dump(), says("no saved games"));
    make_unreadable(home / "coverdisc");
    user.does("type restore");
    CHECK_THAT(user.state()["text"].dump(), says("The saves in"));
}

TEST_CASE("a folder of saves that cannot be read is named, with the cause") {
    const FreshHome home;
    CHECK_FALSE(saves_in({"risk", "world"}).error);
    make_unreadable(home / "coverdisc");
    CHECK_THAT(saves_in({"risk", "world"}).error.value_or(""),
               says("coverdisc/risk/world cannot be read") && says("symbolic links"));
}

TEST_CASE("MapMaker tells that it cannot save") {
    const FreshHome home;
    const mapmaker::DemoOptions options{{.size = {30, 20}, .seed = 1}};
    User user{GENERATE(true, false) ? make_mac_demo(options) : make_acorn_demo(options)};
    user.does("key Ctrl+S; type Cave");
    const fs::path saves = home / "coverdisc/mapmaker/maps";
    const std::string good = read_text(saves / "Cave.json");
    under(GENERATE(Hardship::full_disc, Hardship::read_only), home.path(),
          [&] { user.does("key Ctrl+N; key Ctrl+S; type Cave"); });
    CHECK(dismisses_a_message(user));
    CHECK(names_in(saves) == "Cave.json");
    user.does("key Ctrl+S; type Cave");
    CHECK(names_in(saves) == "Cave 2.json, Cave.json");
    CHECK(read_text(saves / "Cave.json") == good);
}

TEST_CASE("the editor tells that it cannot save, and leaves the map whole") {
    const FreshHome home;
    const Hardship hardship = GENERATE(Hardship::full_disc, Hardship::read_only);
    User user = editor_of(home / "Map");
    user.does("click 50 50; key Ctrl+S");
    const std::string names = names_in(home / "Map");
    const std::string good = read_text(home / "Map/Sprites,ff9");
    under(hardship, home.path(), [&] { user.does("click 90 90; key Ctrl+S"); });
    CHECK(dismisses_a_message(user));
    CHECK_THROWS_WITH(under(hardship, home.path(), [&] { user.driver().close(); }),
                      says("not saved") && says("Autosave.json"));
    CHECK(names_in(home / "Map") == names);
    CHECK(read_text(home / "Map/Sprites,ff9") == good);
}

TEST_CASE("of two editors that start one new map, the second asks before it replaces the first") {
    const FreshHome home;
    User first = editor_of(home / "Map");
    User second = editor_of(home / "Map");
    first.does("click 50 50; key Ctrl+S");
    const std::string firsts = read_text(home / "Map/Sprites,ff9");
    second.does("click 90 90; key Ctrl+S");
    CHECK(dismisses_a_message(second));
    CHECK(read_text(home / "Map/Sprites,ff9") == firsts);
}

TEST_CASE("in the terminal, a full disc is told of and is an error") {
    const Console console;
    console("echo n | coverdisc primer --terminal");
    const json saved = console.play("primer --continue", "")["at"];
    // A pipe has no limit on its size.
    const Outcome full = console(R"((trap '' XFSZ; ulimit -f 0; printf 'w\nsave\n' |
        coverdisc primer --terminal --continue; echo "status $?") 2>&1 | cat)");
    CHECK_THAT(full.out,
               says("The game is not saved") && says("Autosave.json") && says("status 1"));
    CHECK(console.play("primer --continue", "")["at"] == saved);
}

TEST_CASE("--continue finds the game of a map that has been moved or renamed") {
    const Console console;
    MapDraft{}.write(console.scratch / "Old");
    MapDraft{7}.write(console.scratch / "Other");
    const json saved = console.play("Old --players human,human", "key s\nkey Ctrl+S");
    console.play("Other --players human,human", "key Ctrl+S");
    console("mkdir attic; mv Old attic");
    CHECK(console.play("attic/Old --continue", "") == saved);
    CHECK_THAT(console("mv attic/Old New; coverdisc New --continue --headless").err,
               says("when this was called old") && !says("passing over"));
    CHECK(console.play("New --continue", "") == saved);
    CHECK(console("coverdisc world --continue --headless").status == 1);
}

TEST_CASE("--continue tells of a map that has changed, and its save waits for it to change back") {
    const Console console;
    MapDraft{}.write(console.scratch / "Map");
    const json saved = console.play("Map --players human,human", "key s\nkey Ctrl+S");
    MapDraft{7}.write(console.scratch / "Map");
    const Outcome changed = console("coverdisc Map --continue --headless");
    CHECK(changed.status == 1);
    CHECK_THAT(changed.err, says("Saved game, board") && says("changed since"));
    console.play("Map --players human,human", "key Ctrl+S");
    MapDraft{}.write(console.scratch / "Map");
    CHECK(console.play("Map --continue", "") == saved);
}

TEST_CASE("--continue falls back on an adventure's save from another edition, and keeps it") {
    const Console console;
    const fs::path saves = console.scratch / "data/coverdisc/advent/primer";
    for (const char* name : {"Autosave.json", "Autosave 2.json"}) {
        write_text(saves / name, read_text(source_path("tests/data/saves/advent-1.json")));
    }
    change(saves / "Autosave.json", "edition", "1");
    change(saves / "Autosave 2.json", "version", 99);
    const std::string kept = read_text(saves / "Autosave.json");
    const std::string newer = read_text(saves / "Autosave 2.json");

    const Outcome outcome = console("echo undo | coverdisc primer --terminal --continue");
    CHECK_THAT(outcome.out, says("different edition") && says("Undone"));
    CHECK_THAT(outcome.err, says("Autosave 2, version") && says("newer"));
    CHECK(read_text(saves / "Autosave.json") == kept);
    CHECK(read_text(saves / "Autosave 2.json") == newer);
    CHECK_THAT(console("coverdisc primer --terminal --continue").out, says("“Autosave 3”"));
}

TEST_CASE("--continue finds the game of an adventure that has been renamed") {
    const Console console;
    AdventureDraft{}.write(console.scratch / "Old");
    console("echo u | coverdisc Old --terminal; mv Old New");
    CHECK(console.play("New --continue", "")["at"] == json{1, 1, 2});
}

TEST_CASE("a map whose save was killed among its renames is whole when it is next opened") {
    const Console console;
    MapDraft{7}.write(console.scratch / "Map");
    console("mv Map New");
    MapDraft{6}.write(console.scratch / "Map");
    console("mv New/MapData* Map; touch New/*; mv New Map/.coverdisc-ready");
    const json state = console.play(GENERATE("Map --players human,human", "edit Map"), "");
    CHECK(state["territories"].size() == 7);
    CHECK(console("coverdisc check Map").status == 0);
}
