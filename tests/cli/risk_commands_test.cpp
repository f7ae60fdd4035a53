#include "support/catch.hpp"
#include "support/maps.hpp"
#include "support/shell.hpp"

#include <nlohmann/json.hpp>

#include <csignal>

using namespace coverdisc;
using namespace test;
using Json = nlohmann::json;

TEST_CASE("check gives each sample map's JSON") {
    const std::string name = GENERATE("Isles", "Raised", "Twins", "Wide");
    const Outcome outcome =
        Console{}("coverdisc check --json \"$SOURCE\"'/tests/data/maps/!" + name + "'");
    CHECK(outcome.status == 0);
    const Json report = Json::parse(outcome.out);
    CHECK(report["ok"] == true);
    for (const Json& finding : report["findings"]) {
        CHECK_THAT(finding["message"].get<std::string>(), says("cannot be seen"));
    }

    const Json found = report.flatten();
    const Json expected =
        Json::parse(read_text(source_path("tests/data/maps/" + name + ".json"))).flatten();
    for (const auto& field : expected.items()) {
        INFO(name << field.key());
        if (name == "Raised" && field.key() == "/placement/y") {
            // Its flood points cannot tell within a few pixels.
            CHECK(found.at(field.key()).get<int>() == Approx(field.value().get<int>()).margin(8));
        } else {
            CHECK(found.at(field.key()) == field.value());
        }
    }
}

TEST_CASE("a path may be the folder, one of its files, or the one map in a folder") {
    const Console console;
    MapDraft{}.write(console.scratch / "My maps/!Één");
    const std::string path = GENERATE("'My maps/!Één/'", "'My maps/!Één/Sprites,ff9'", "'My maps'");
    CHECK_THAT(console("coverdisc check " + path).out, says("Één: a !Risk map of 6 territories"));
    MapDraft{}.write(console.scratch / "My maps/!Two");
    CHECK_THAT(console("coverdisc 'My maps'").err, says("name one of them: !Two, !Één"));
}

TEST_CASE("a map that cannot be used gives status 1, and names file, place and cause") {
    const Console console;
    MapDraft{}.write(console.scratch / "!Cut");
    fs::resize_file(console.scratch / "!Cut/MapData,436", 70);
    const Outcome checked = console("coverdisc check '!Cut' --json");
    CHECK(checked.status == 1);
    CHECK(Json::parse(checked.out) == Json::parse(R"({"kind": "risk-map", "ok": false, "findings": [
        {"level": "error", "file": "MapData,436", "where": "byte 65",
         "message": "the file ends in the middle of the name of territory 2; if it was copied as text (by FTP, mail or Git), copy it again in binary mode"}]})"));
    const Outcome played = console("coverdisc '!Cut' --headless");
    CHECK(played.status == 1);
    CHECK_THAT(played.err, says("MapData,436, byte"));
    CHECK(console("coverdisc check nowhere").status == 1);
}

TEST_CASE("names from a file cannot act on the terminal") {
    const Console console;
    MapDraft draft;
    draft.data.territories[0].name = "\x1B[2J";
    draft.write(console.scratch / "!Sly");
    CHECK_THAT(console("coverdisc check '!Sly'").out, says("[2J") && !says("\x1B"));
}

TEST_CASE("wrong usage gives status 2") {
    const std::string arguments = GENERATE(
        "check", "play world --players human", "world --seed -1", "world --scale 0", "--nonsense",
        "world --placement os", "simulate world --players human,easy", "simulate world --games 0");
    const Outcome outcome = Console{}("coverdisc " + arguments);
    CHECK(outcome.status == 2);
    CHECK(outcome.out.empty());
    CHECK_THAT(outcome.err, says("--help"));
}

TEST_CASE("with no display there is a clear message") {
    const Outcome outcome = Console{}("unset SDL_VIDEODRIVER; timeout 60 coverdisc world");
    CHECK(outcome.status == 1);
    CHECK_THAT(outcome.err, says("no display") && says("--headless"));
}

TEST_CASE("simulate reports in JSON, the same for any number of jobs") {
    const Console console;
    const std::string command =
        "coverdisc simulate world --players random,normal --games 10 --seed 1 --json";
    const std::string out = console(command + " --jobs 1").out;
    CHECK(console(command + " --jobs 4").out == out);
    const Json report = Json::parse(out);
    CHECK(report["wins"] == Json{0, 10});
    CHECK(report["unfinished"] == 0);
    CHECK(report["dice"]["3v2"].size() == 3);
    CHECK(report["dice"]["1v2"].size() == 2);
}

TEST_CASE("simulate's tables are parted by empty lines") {
    const Console console;
    const std::string out = console("coverdisc simulate world --games 2 --seed 1").out;
    CHECK(out.find("unfinished\n\nBy turn order\n") != std::string::npos);
    CHECK(out.find("  4\n\nRegions: games held, won by the first holder, and share of all units "
                   "paid\n      Held     Won    Paid\n") != std::string::npos);
}

TEST_CASE("a recording plays back the same, though no seed was given") {
    const Console console;
    const Json recorded =
        console.play("world --players human,easy --record take", "key s\nwait 500\nkey r");
    CHECK(console.play("world --players human,easy", read_text(console.scratch / "take")) ==
          recorded);
}

TEST_CASE("--continue says if the saves cannot be read") {
    const Outcome outcome = Console{}("ln -s data data && coverdisc world --continue --headless");
    CHECK(outcome.status == 1);
    CHECK_THAT(outcome.err, says("risk/world cannot be read"));
}

TEST_CASE("headless play saves only when told to, and --continue resumes") {
    const Console console;
    console.play("world --players human,easy", "key s\nwait 500");
    CHECK_FALSE(fs::exists(console.scratch / "data"));
    CHECK(console("coverdisc world --continue --headless").status == 1);
    const Json saved = console.play("world --players human,easy", "key s\nwait 500\nkey Ctrl+S");
    CHECK(console.play("world --continue", "") == saved);
}

TEST_CASE("a process that is killed in the middle of a save loses nothing") {
    const Console console;
    const Json saved = console.play("world --players human,easy", "key s\nwait 500\nkey Ctrl+S");
    // Over the limit on a file's size, the kernel kills the process with the file half written.
    write_text(console.scratch / "more", "key r\nkey Ctrl+S\n");
    const Outcome killed =
        console("ulimit -c 0; ulimit -f 1; coverdisc world --continue --headless --script more");
    REQUIRE(killed.status == 128 + SIGXFSZ);
    CHECK(console.play("world --continue", "") == saved);

    const Outcome full =
        console("trap '' XFSZ; ulimit -f 1; coverdisc world --continue --headless --script more");
    CHECK(full.status == 1);
    CHECK_THAT(full.err, says("not saved") && says("Saved game.json"));
    CHECK(console.play("world --continue", "") == saved);
}
