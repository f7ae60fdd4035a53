#include "support/adventures.hpp"
#include "support/catch.hpp"
#include "support/shell.hpp"

#include <nlohmann/json.hpp>

using namespace coverdisc;
using namespace test;
using Json = nlohmann::json;

TEST_CASE("check gives each sample adventure's JSON") {
    const std::string path = source_path("tests/data/adventures") / GENERATE("Cellars", "Mirrored");
    const Json report = Json::parse(Console{}("coverdisc check --json '" + path + "'").out);
    const Json expected = Json::parse(read_text(path + ".json"));
    CHECK(report["findings"].empty());
    for (const auto& field : expected.items()) {
        CHECK(report[field.key()] == field.value());
    }
}

TEST_CASE("each bundled adventure is won by its walkthrough") {
    const std::string name = GENERATE("primer", "lighthouse");
    const Outcome outcome =
        Console{}("coverdisc " + name + " --terminal --seed " + GENERATE("2", "3", "4") +
                  " <\"$SOURCE\"/tests/replays/advent/" + name + ".txt");
    CHECK(outcome.status == 0);
    CHECK_THAT(outcome.out,
               says("*** You have won ***") && !says("can't go") && !says("behind for good"));
}

TEST_CASE("Lighthouse can kill a player who never runs away") {
    const Outcome outcome = Console{}("coverdisc lighthouse --terminal --seed 1 "
                                      "<\"$SOURCE\"/tests/replays/advent/lighthouse.txt");
    CHECK_THAT(outcome.out, says("*** You have died ***"));
}

TEST_CASE(
    "with no display an adventure plays in the terminal, in UTF-8 and with no control codes") {
    const Console console;
    AdventureDraft{.introduction = "Caf\x8E \x1B[2J\r/"}.write(console.scratch / "Den");
    const Outcome outcome = console(R"(printf 'u\r\nquit\nd\n' | coverdisc Den/AdVent.DAT)");
    CHECK(outcome.out ==
          "Café \uFFFD[2J\n\nHall.\nA cat.\n\n> u\nLoft.\nA ring.\n\n> quit\nGoodbye.\n");
    CHECK_THAT(outcome.err, says("no display"));
    CHECK(console.play("Den --continue", "")["at"] == Json{1, 1, 2});
    CHECK(std::distance(fs::directory_iterator{console.scratch / "Den"}, {}) == 4);
}

TEST_CASE("two adventures of one name never write over each other's games") {
    const Console console;
    AdventureDraft{}.write(console.scratch / "one/Game");
    AdventureDraft{.introduction = "Other./"}.write(console.scratch / "two/Game");
    console("echo u | coverdisc one/Game --terminal");
    CHECK_THAT(console("echo d | coverdisc two/Game --terminal --continue").out,
               says("different edition"));
    CHECK(console.play("one/Game --continue", "")["at"] == Json{1, 1, 2});
}

TEST_CASE("a dungeon is never written over a hand-made adventure") {
    const Console console;
    AdventureDraft{}.write(console.scratch / "Mine");
    CHECK(console("coverdisc dungeon --as adventure -o Mine").status == 1);
    CHECK(read_text(console.scratch / "Mine/AdVent.DAT") == AdventureDraft{}.rooms);
}

TEST_CASE("a transcript holds the whole game so far") {
    const Console console;
    const Json state = console.play("primer", "type score\ntype transcript");
    CHECK_THAT(state["text"].dump(), says("Written to"));
    CHECK_THAT(read_text(console.scratch / "data/coverdisc/output/Primer transcript.txt"),
               says("THE PRIMER") && says("> score\nYou have 0"));
}

TEST_CASE("an adventure with errors is refused, with all of them") {
    const Console console;
    AdventureDraft{.monsters = {}, .treasures = "nonsense"}.write(console.scratch / "Den");
    const Outcome outcome = console("coverdisc Den --terminal");
    CHECK(outcome.status == 1);
    CHECK_THAT(outcome.err,
               says("AdVent.MON: there is no such file") && says("AdVent.TRS, line 1"));
}

TEST_CASE("--font takes an Acorn font file too, and refuses what is no font") {
    const Console console;
    write_bytes(console.scratch / "Bold,ff7",
                Bytes{23, '1', 255, 255, 255, 255, 255, 255, 255, 255});
    const std::string play =
        " | coverdisc world --players human,easy --seed 1 --headless --script -";
    CHECK(console("echo shot a.png" + play + " && echo shot b.png" + play +
                  " --font Bold,ff7 && ! cmp -s a.png b.png")
              .status == 0);
    const Outcome refused = console("coverdisc primer --headless --font a.png");
    CHECK(refused.status == 1);
    CHECK_THAT(refused.err, says("a.png, byte 0"));
}

TEST_CASE("the parser does nothing that was not asked") {
    const Console console;
    const auto after = [&](const std::string& game, const std::string& lines) {
        return console("printf '" + lines + "\\n' | coverdisc " + game + " --terminal --seed 1")
            .out;
    };
    CHECK_THAT(after("lighthouse", R"(x ring\nkick it)"), says("no enemy"));
    CHECK_THAT(after("lighthouse", "e ring"), says("understood only \"east\""));
    CHECK_THAT(after("lighthouse", R"(e.e\nflee shed)"), says("understood only \"flee\""));
    CHECK_THAT(after("primer", "x it"), says("not sure what you mean"));
    CHECK_THAT(after("primer", R"(n.e.w.s\ngo to boot room)"), says("no such room"));
    CHECK_THAT(after("primer", R"(n\ngo to 1,1,1\ngo to porch)"), says("there already"));
    CHECK_THAT(after("primer", "north through the door"), says("The Hall"));
    CHECK_THAT(after("primer", "save. n"), says("The Hall"));
}

TEST_CASE("a stray space in AdVent.EXT does no harm, and an entry that is never shown is a fault") {
    const Console console;
    AdventureDraft{}.write(console.scratch / "Den");
    write_text(console.scratch / "Den/AdVent.EXT",
               "won: Good.\n hint: Go up, and\n  look out: ice.\n");
    CHECK_THAT(console("echo hint | coverdisc Den --terminal").out,
               says("Go up, and look out: ice."));
    for (const char* entries :
         {"died $r: x", "won 001,001,001: x", "hint:", "look $r gem: x", "won: a\nwon: b"}) {
        write_text(console.scratch / "Den/AdVent.EXT", entries);
        CHECK_THAT(console("coverdisc check Den").out, says("AdVent.EXT, line"));
    }
}
