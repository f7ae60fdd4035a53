#include "formats/base/text.hpp"
#include "formats/modern/png.hpp"
#include "formats/riscos/sprite.hpp"
#include "shell/launcher/program.hpp"
#include "shell/launcher/settings.hpp"
#include "support/acorn_containers.hpp"
#include "support/catch.hpp"
#include "support/files_from.hpp"
#include "support/launcher.hpp"
#include "support/mac_containers.hpp"
#include "support/maps.hpp"
#include "support/mishaps.hpp"
#include "support/monkey.hpp"
#include "support/shell.hpp"

#include <nlohmann/json.hpp>

using namespace coverdisc;
using namespace test;
using nlohmann::json;
using shell::launcher::Settings;

TEST_CASE("saves that cannot be read are told of once") {
    const FreshHome home;
    fs::create_directories(home / "coverdisc");
    make_unreadable(home / "coverdisc/risk");
    Newcomer user;
    CHECK_THAT(user.alert(), says("risk/world cannot be read"));
    user.does("key Return");
    user.opens("MapMaker");
    user.does("key Ctrl+Q");
    REQUIRE(user.is_at_desk());
    CHECK(user.alert().empty());
}

TEST_CASE("each bundled icon starts its program, and quitting comes back to the desk") {
    const FreshHome home;
    Newcomer user;
    const auto [name, title, size] = GENERATE(
        table<std::string, std::string, Size>({{"!World", "!Risk: World", acorn_screen},
                                               {"!USA", "!Risk: USA", acorn_screen},
                                               {"!Europe", "!Risk: Europe", acorn_screen},
                                               {"Lighthouse", "AdVent: Lighthouse", mac_screen},
                                               {"Primer", "AdVent: Primer", mac_screen},
                                               {"MapMaker", "MapMaker", mac_screen}}));
    user.opens(name);
    CHECK_THAT(user.driver().program().title(), says(title));
    CHECK(user.screen().size() == size);

    user.does("key Ctrl+Q");
    CHECK(user.is_at_desk());
    CHECK_FALSE(user.driver().has_quit());
    user.does("key Ctrl+Q");
    CHECK(user.driver().has_quit());
}

TEST_CASE("two clicks more than a second apart only choose") {
    const FreshHome home;
    Newcomer user;
    user.clicks(user.place_of("!USA"));
    user.does("wait 51");
    user.clicks(user.place_of("!USA"));
    CHECK(user.state()["chosen"] == "!USA");
}

TEST_CASE("the keyboard reaches every window") {
    const FreshHome home;
    Newcomer user;
    user.does("key Right; key Down");
    CHECK(user.state()["chosen"] == "Primer");
    user.does("key Down");
    CHECK(user.state()["chosen"] == "Bundled");
    user.does("key Tab; key e; key Return");
    CHECK(user.state()["phase"] == "new-game");
}

TEST_CASE("a game that was left is on the desk in the next run, and carries on") {
    const FreshHome home;
    json left;
    {
        Newcomer user;
        user.opens("Primer");
        user.does("type n");
        left = user.state();
        user.driver().close();
    }
    Newcomer user;
    REQUIRE(user.games() == "Primer (1 turn)");
    user.opens("Primer", 1);
    CHECK(user.state()["at"] == left["at"]);
    CHECK(left["at"] != json{1, 1, 1});

    user.does("key Ctrl+Q; key Delete");
    CHECK(user.games().empty());
    CHECK(Newcomer{}.games().empty());
    CHECK(names_in(home / "coverdisc/advent/primer") == "Autosave.json");
}

TEST_CASE("a game of !Risk from a folder carries on, or says that its map has gone") {
    const FreshHome home;
    const Shelves shelves;
    Newcomer user;
    user.drops(shelves / "!Row");
    user.does("key Return");
    const json left = user.state();
    user.does("key Ctrl+Q");
    CHECK(user.games() == "!Row (Setting up)");
    user.opens("!Row", 1);
    CHECK(user.state()["territories"] == left["territories"]);

    user.does("key Ctrl+Q");
    fs::remove_all(shelves / "!Row");
    user.opens("!Row", 1);
    CHECK_THAT(user.alert(), says("!Row: there is no such file or folder"));
}

TEST_CASE("the filer goes into archives, and plays or shows what is there") {
    const FreshHome home;
    const Shelves shelves;
    Newcomer user{shelves.path()};
    user.does("key Ctrl+O");
    CHECK(user.icons_in(0) == "!Row, Fonts.dfont, Game.cpt, Junk, Notes");
    for (const auto& [name, kind] : {std::pair{"!Row", "risk-map"},
                                     {"Fonts.dfont", "font"},
                                     {"Game.cpt", "archive"},
                                     {"Junk", "file"},
                                     {"Notes", "text"}}) {
        CHECK(user.icon(name)["kind"] == kind);
    }

    user.opens("Notes");
    CHECK(user.state()["text"] == json{"Dear Sir,"});
    user.does("key Escape");
    user.opens("Game.cpt");
    CHECK(user.icon("Folder")["kind"] == "adventure");
    user.opens("Folder");
    CHECK(user.state()["alive"] == true);
    user.does("key Ctrl+Q");

    user.clicks(user.place_of("Folder"), "menu");
    user.picks({"App. 'Folder'", "Look inside"});
    CHECK_THAT(user.icons_in(0), says("Play, AdVent.DAT, AdVent.EXT, AdVent.MON"));
    user.does("key Backspace; key Backspace");
    CHECK(user.filer() == shelves.path().string());
    CHECK(user.state()["chosen"] == "Game.cpt");

    user.does("key Escape");
    CHECK(user.recent() == "Folder, Game.cpt, Notes");
    Newcomer next;
    next.opens("Folder", 2);
    CHECK(next.state()["alive"] == true);
    next.does("key Ctrl+Q; key Ctrl+O");
    CHECK(next.filer() == shelves.path().string());
}

TEST_CASE("a map shows its own icon, in the filer and among recent things") {
    const FreshHome home;
    const Shelves shelves;
    constexpr mode13::Colour mauve{0b11'00'10, 64};
    write_bytes(shelves / "!Row/!Sprites,ff9",
                riscos::write_sprite_file("!row", Grid{{17, 17}, to_byte(mauve)}));
    Newcomer user{shelves.path()};
    CHECK_FALSE(has_colour(user.screen(), to_rgb(mauve)));
    user.does("key Ctrl+O; key Right");
    CHECK(std::ranges::count(user.screen().cells(), Rgba::from(to_rgb(mauve))) == 34 * 17);
    user.opens("!Row");
    CHECK(has_colour(Newcomer{}.screen(), to_rgb(mauve)));
}

TEST_CASE("a password opens the archive that is in view") {
    const FreshHome home;
    const Scratch folder;
    const std::string words = "Dear Sir, I write in confidence.\n";
    std::string garbled = words;
    for (std::size_t i = 0; i < garbled.size(); ++i) {
        garbled[i] = static_cast<char>(garbled[i] ^ "KEY"[i % 3]);
    }
    write_text(folder / "it,ddc",
               spark_member({.name = "Letter", .data = words, .packed = garbled}) + spark_end);
    Newcomer user;
    user.drops(folder / "it,ddc");
    user.opens("Letter");
    CHECK_THAT(user.alert(), says("Letter: it needs a password"));
    user.does("key Return; type LOCK");
    user.opens("Letter");
    CHECK_THAT(user.alert(), says("Letter: the password is wrong"));
    user.does("key Return; type KEY");
    user.opens("Letter");
    CHECK(user.state()["text"] == json{"Dear Sir, I write in confidence."});
}

TEST_CASE("faults appear in the alert box of their own machine") {
    const FreshHome home;
    const Shelves shelves;
    Newcomer user;
    write_text(shelves / "!Row/MapData,436", "@");
    user.drops(shelves / "!Row");
    CHECK_THAT(user.alert(), says("!Row cannot be played") && says("MapData"));
    CHECK(user.screen().size() == desktop_screen);
    user.drops(shelves / "Junk");
    CHECK_THAT(user.alert(), says("Junk: it is"));

    fs::copy(source_path("roms-free/adventures/Primer"), shelves / "Cave");
    write_text(shelves / "Cave/AdVent.MON", "a rat that knows the password\n");
    user.drops(shelves / "Cave");
    CHECK_THAT(user.alert(), says("AdVent.MON, line 1: expected a monster"));
    CHECK(user.screen().size() == mac_screen);
    user.does("key Return");
    CHECK_FALSE(user.driver().has_quit());
    CHECK(user.alert().empty());
    CHECK(user.recent().empty());
}

TEST_CASE("dropping something on a game leaves it, saved") {
    const FreshHome home;
    const Shelves shelves;
    Newcomer user;
    user.does("key Return; key Return");
    user.drops(shelves.path());
    CHECK(user.filer() == shelves.path().string());
    user.does("key Escape");
    CHECK(user.games() == "!World (Setting up)");
}

TEST_CASE("dropping what cannot be opened leaves the game running behind the alert") {
    const FreshHome home;
    Newcomer user;
    user.does("key p; key Return; type n");
    const json before = user.state();
    user.drops(home / "nothing");
    CHECK_THAT(user.alert(), says("nothing: there is no such file"));
    user.does("key Return");
    CHECK(user.state() == before);
}

TEST_CASE("of two adventures with one name, a game carries on in its own") {
    const FreshHome home;
    for (const auto& [side, name] : {std::pair{"a", "Primer"}, {"b", "Lighthouse"}}) {
        fs::create_directories(home / side);
        fs::copy(source_path("roms-free/adventures") / name, home / side / "AdVent");
    }
    Newcomer user;
    user.drops(home / "a/AdVent");
    user.does("type n; type s");
    const json left = user.state();
    user.drops(home / "b/AdVent");
    user.does("key Return; type n; key Ctrl+Q");
    REQUIRE(user.games() == "AdVent (1 turn), AdVent (2 turns)");
    const json older = user.state()["windows"][1]["items"][1];
    user.clicks({older["x"], older["y"]});
    user.does("key Return");
    CHECK(user.state()["at"] == left["at"]);
    CHECK(user.state()["hit_points"] == left["hit_points"]);
    CHECK_THAT(user.state()["text"].dump(), !says("edition"));
}

TEST_CASE("an adventure that has been won is no longer in progress") {
    const FreshHome home;
    Newcomer user;
    user.opens("Primer");
    user.does("key Return");
    const std::string commands = read_text(source_path("tests/replays/advent/primer.txt"));
    for (const std::string_view command : text::lines(commands)) {
        user.does(user.state()["won"] == true ? "" : "type " + std::string{command});
    }
    REQUIRE(user.state()["won"] == true);
    user.does("key Ctrl+Q");
    CHECK(user.games().empty());
}

TEST_CASE("two copies keep each other's recent things, and forgetting one keeps its game") {
    const FreshHome home;
    const Shelves shelves;
    Newcomer first;
    Newcomer second;
    second.drops(shelves / "!Row");
    second.does("key Return; key Ctrl+Q");
    first.drops(shelves / "Game.cpt");

    Newcomer next;
    CHECK(next.recent() == "Game.cpt, !Row");
    next.clicks(next.place_of("!Row", 2));
    next.does("key Delete");
    CHECK(next.recent() == "Game.cpt");
    CHECK(Newcomer{}.games() == "!Row (Setting up)");
}

TEST_CASE("a path that is not UTF-8 can be pasted as a URL, and is remembered") {
    const FreshHome home;
    fs::copy(source_path("roms-free/adventures/Primer"), home / "caf\xE9 100%");
    Newcomer{}.does("paste file://" + home.path().string() +
                    "/caf%E9%20100%25; type n; key Ctrl+Q");
    Newcomer next;
    next.opens("caf\uFFFD 100%", 1);
    CHECK(next.state()["alive"] == true);
}

TEST_CASE("a flag for full screen does not become the setting") {
    const FreshHome home;
    User user{
        shell::launcher::make_program({.files = &host::file_system(), .is_full_screen = true}),
        User::Keeps::saves_and_settings};
    user.does("key F2; key Right; key Return");
    CHECK_FALSE(Settings::read({"it", read_text(settings_file())}).full_screen);
}

TEST_CASE("settings take effect at once, and are remembered") {
    const FreshHome home;
    const Shelves shelves;
    Newcomer user;
    user.does("key F2; key Right; key Right; key Tab; key Space");
    user.picks({"Period tube", "Off", "On the Acorn", "OK"});
    CHECK(user.asked_for<effect::SetMonitor>().back().monitor == Monitor::tube);
    CHECK(user.asked_for<effect::Rescale>().back().scale == 2);
    CHECK(user.asked_for<effect::ToggleFullScreen>().size() == 1);
    CHECK(json::parse(read_text(settings_file("risk")))["sound"] == "off");
    user.opens("MapMaker");
    CHECK(user.screen().size() == acorn_screen);
    user.does("key Ctrl+Q");

    user.opens("Primer");
    const Image before = user.screen();
    user.drops(shelves / "Fonts.dfont");
    Newcomer next;
    next.opens("Primer");
    CHECK(next.screen() != before);
    const Settings kept = Settings::read({"it", read_text(settings_file())});
    CHECK(kept.scale == 2);
    CHECK(kept.full_screen);
    CHECK(shell::launcher::monitor_setting({"it", read_text(settings_file())}) == Monitor::tube);
    CHECK(kept.fonts == std::vector{(shelves / "Fonts.dfont").string()});
}

TEST_CASE("full screen, chosen within a game, is remembered too") {
    const FreshHome home;
    Newcomer user;
    user.does("key p; key Return; key F11");
    CHECK(user.asked_for<effect::ToggleFullScreen>().size() == 1);
    CHECK(Settings::read({"it", read_text(settings_file())}).full_screen);
}

TEST_CASE("a settings file with a fault is told of, and left as it is") {
    const FreshHome home;
    const Shelves shelves;
    const auto [contents, cause] = GENERATE(table<std::string, std::string>(
        {{R"({"scale": 99})", "scale: it should be auto, or from 1 to 16"},
         {R"({"monitor": "plasma"})", "monitor: it should be"},
         {R"({"version": 2})", "newer"},
         {R"({"recent": [3]})", "recent[0].path: it is missing"},
         {"{\n\"scale\": }", "line 2"}}));
    write_text(settings_file(), contents);
    Newcomer user;
    CHECK_THAT(user.alert(), says(cause));
    user.drops(shelves.path());
    user.driver().close();
    CHECK(read_text(settings_file()) == contents);
}

TEST_CASE("settings of version 1 are read whole") {
    const StoredFile file{"it",
                          read_text(source_path("tests/data/saves/launcher-settings-1.json"))};
    const Settings settings = Settings::read(file);
    CHECK(settings.scale == 3);
    CHECK_FALSE(settings.is_mapmaker_on_mac);
    REQUIRE(settings.recent.size() == 2);
    CHECK(read_png(settings.recent[0].icon, "icon").size() == Size{1, 1});
    json expected = json::parse(file.contents);
    expected.update({{"monitor", "exact"}, {"right_button", "adjust"}});
    CHECK(json::parse(settings.write()) == expected);
}

TEST_CASE("a monkey at the launcher is never shown a choice that is not there") {
    const std::uint64_t seed = GENERATE(from_range(monkey_seeds()));
    const FreshHome home;
    const Shelves shelves;
    // Deep down, so that it seldom climbs out among this computer's own files.
    const fs::path deep = home / "a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a";
    fs::create_directories(deep);
    fs::copy(shelves.path(), deep, fs::copy_options::recursive);
    int programs_started = 0;
    bool was_at_desk = true;
    const auto check = [&](const json& state, const Effects&) {
        const bool is_at_desk = state.contains("chosen") && state.contains("menus");
        programs_started += std::exchange(was_at_desk, is_at_desk) && !is_at_desk ? 1 : 0;
        if (is_at_desk && !state["chosen"].is_null()) {
            const auto shows_it = [&](const json& window) {
                return std::ranges::any_of(window["items"], [&](const json& item) {
                    return item["name"] == state["chosen"];
                });
            };
            REQUIRE(std::ranges::any_of(state["windows"], shows_it));
        }
    };
    const FilesFrom files{deep};
    Monkey monkey{shell::launcher::make_program({.files = &files, .seed = seed}),
                  seed,
                  check,
                  {"key Return", "key Ctrl+Q", "key Ctrl+Q", "key Right", "key Down", "key Tab",
                   "key Escape", "drop " + deep.string()}};
    monkey.fiddles(900);
    CHECK(programs_started > 5);
}

TEST_CASE("with no display, it says so and plays the bundled adventure") {
    const Outcome outcome = Console{}("echo n | coverdisc");
    CHECK(outcome.status == 0);
    CHECK_THAT(outcome.err, says("there is no display"));
    CHECK_THAT(outcome.out, says("Foot of the Steps"));
}

TEST_CASE("a path given with --launcher is browsed") {
    const Console console;
    write_text(console.scratch / "Game.cpt", compact_pro(primer_files()));
    CHECK_THAT(console.play("--launcher Game.cpt", "")["windows"][0]["title"], says("/Game.cpt"));
}

TEST_CASE("finished games do not push an unfinished one off the launcher") {
    const FreshHome home;
    Newcomer{}.does("drop usa; key Return; key Ctrl+Q");
    const fs::path saves = home / "coverdisc/risk/usa";
    json finished = json::parse(read_text(saves / "Autosave.json"));
    finished["round"] = "over";
    for (int number = 2; number <= 40; ++number) {
        write_text(saves / ("Autosave " + std::to_string(number) + ".json"), finished.dump());
    }
    CHECK_THAT(Newcomer{}.games(), says("!USA (") && !says(","));
}

TEST_CASE("a map is edited from the launcher, and is then among the recent things") {
    const FreshHome home;
    Newcomer user{home.path()};
    user.does("key Ctrl+E; key Return; key a; key Ctrl+S; key Ctrl+Q");
    CHECK(user.recent() == "!World");
    CHECK(risk::load_map(locate(home / "!World").folder).board.size() == 43);

    user.clicks(user.place_of("Draw", 3));
    user.does("type Thule; click 50 50; key Ctrl+Q; key Return");
    CHECK(user.recent() == "!Thule, !World");
    user.does("key Ctrl+N; type Thule");
    CHECK_THAT(user.alert(), says("already there"));
}
