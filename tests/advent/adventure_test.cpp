#include "formats/base/text.hpp"
#include "formats/volumes/host/folder.hpp"
#include "host/posix/file_system.hpp"
#include "support/adventures.hpp"
#include "support/maps.hpp"
#include "support/property.hpp"

using namespace coverdisc;
using namespace advent;
using namespace test;

namespace {

void replace(std::optional<std::string>& text, const std::string& old, const std::string& with) {
    text->replace(text->find(old), old.size(), with);
}

} // namespace

TEST_CASE("a description runs to the slash that is followed by six Y or N") {
    AdventureDraft draft;
    const std::string description = "Up/\n/\nYES\n\n002,002,002 is here\n*Drip*\nand/or /YN";
    replace(draft.rooms, "Hall.\r/\r", description + GENERATE("\r/\r", "/\r", "/", "\r/ \r\r"));
    const Adventure adventure = draft.load();
    CHECK(listed(adventure.findings).empty());
    CHECK(adventure.room(adventure.start).description == description);
    CHECK(adventure.files.rooms.size() == 3);
}

TEST_CASE("a pointer may be zero, bare or absent") {
    AdventureDraft draft;
    replace(draft.rooms, "*c\r$0\r", GENERATE("*0\r$0\r", "*\r$\r", "* \r$ \r", "$0\r", ""));
    const Adventure adventure = draft.load();
    CHECK(listed(adventure.findings).empty());
    CHECK(adventure.monster_in(adventure.start) == nullptr);
}

TEST_CASE("any character but zero is a key, and case counts") {
    AdventureDraft draft;
    const std::string key = GENERATE(" ", "C", "\"", ",", "*", "\xA5");
    replace(draft.rooms, "*c", "*" + key);
    *draft.monsters += key + ",0001\"It says \"boo\".\"0002b\r";
    const Adventure adventure = draft.load();
    CHECK(listed(adventure.findings).empty());
    CHECK(adventure.monster_in(adventure.start)->description == "It says \"boo\".");
}

TEST_CASE("hit points follow the introduction's last slash") {
    const auto [text, introduction, hit_points] = GENERATE(table<std::string, std::string, int>({
        {"Do or/and die\r/0050", "Do or/and die", 50},
        {"Go./\r6000\r\r", "Go.", 6000},
        {"Go.\r/\r", "Go.", 160},
    }));
    const Adventure adventure = AdventureDraft{.introduction = text}.load();
    CHECK(listed(adventure.findings).empty());
    CHECK(adventure.files.introduction == introduction);
    CHECK(adventure.hit_points == hit_points);
}

TEST_CASE("the axes are those under which exits lead to rooms") {
    AdventureDraft draft;
    CHECK(draft.load().axes == Axes{1, 1, 1});
    replace(draft.rooms, "002,001,001", "000,001,001");
    replace(draft.rooms, "001,001,002", "001,001,000");
    const Adventure mirrored = draft.load();
    CHECK(mirrored.axes == Axes{-1, 1, -1});
    CHECK(mirrored.room(mirrored.beyond(mirrored.start, Direction::east)).description == "Den.");

    // Either way north finds a room, but only one of them has a way back.
    draft.rooms =
        "G\r001,001,001\rA\r/\rYNNNNN\r001,002,001\rB\r/\rNNNNNN\r001,000,001\rC\r/\rNYNNNN\r";
    CHECK(draft.load().axes.north == -1);
}

TEST_CASE("slips in an adventure are warnings, by file and line") {
    AdventureDraft draft;
    std::string expected;
    SECTION("a room given twice") {
        *draft.rooms += "002,001,001\rAnother den.\r/\rNNNNNN\r*0\r$0\r";
        expected = "AdVent.DAT, line 20: room 002,001,001 is given twice; the one at line 8 counts";
    }
    SECTION("an unknown key") {
        replace(draft.rooms, "*w", "*W");
        expected = "AdVent.DAT, line 12: the key 'W' is unknown: it is not in AdVent.MON";
    }
    SECTION("an exit into nothing") {
        replace(draft.rooms, "NNNYNN", "YNNYNN");
        expected = "AdVent.DAT, line 11: the exit north from 002,001,001 leads into nothing: there "
                   "is no room 002,002,001";
    }
    SECTION("a room out of reach") {
        replace(draft.rooms, "NNYNYN", "NNYNNN");
        expected = "AdVent.DAT, line 14: room 001,001,002 cannot be reached from the start";
    }
    SECTION("a long line") {
        replace(draft.rooms, "Hall.", std::string(80, '\x8E') + '\r' + std::string(81, 'x'));
        expected =
            "AdVent.DAT, line 4: the line has 81 characters, and AdVent 0.5 takes at most 80";
    }
    SECTION("short coordinates") {
        replace(draft.rooms, "002,001,001", "2,1,1");
        expected = "AdVent.DAT, line 8: AdVent 0.5 would refuse 2,1,1: it wants 002,001,001";
    }
    SECTION("hit points below zero") {
        draft.introduction = "Go.\r/\r-2300";
        expected = "AdVent.TXT, line 3: hit points are from 0001 to 9999, so -2300 is ignored";
    }
    SECTION("a key given twice") {
        *draft.treasures += "r\"A rock.\"0001";
        expected = "AdVent.TRS, line 2: the key 'r' is given twice; the one at line 1 counts";
    }
    SECTION("a room that has swallowed the next") {
        replace(draft.rooms, "Den.", "Den.\r003,001,001\rLair.");
        expected = "AdVent.DAT, line 10: this is part of the description of 002,001,001; if it "
                   "starts another room, then that one lacks its / and exits";
    }
    SECTION("a space before a key") {
        replace(draft.rooms, "*w", "* w");
        expected = "AdVent.DAT, line 12: AdVent 0.5 would take the space for the key";
    }
    SECTION("a date where the hit points go") {
        draft.introduction = "By Bob, 12/1988";
        expected = "AdVent.TXT, line 1: this may be a date, but 1988 follows the last /, and so is "
                   "the hit points";
    }
    SECTION("a key behind its own door") {
        draft.objects = "002,001,001\"a key\"k001,001,001e";
        expected = "AdVent.OBJ, line 1: this key cannot be reached, so its door stays locked\n"
                   "warning: AdVent.DAT, line 8: room 002,001,001 cannot be reached from the start";
    }
    SECTION("a key to no door") {
        draft.objects = "\r001,001,001\"a key\"k001,001,001s";
        expected =
            "AdVent.OBJ, line 2: no exit leads south from 001,001,001, so this key opens nothing";
    }
    CHECK(listed(draft.load().findings) == "warning: " + expected + '\n');
}

TEST_CASE("real mistakes are errors, and are all reported at once") {
    AdventureDraft draft{.introduction = {}};
    replace(draft.rooms, "001,001,001", "001,001");
    replace(draft.rooms, "NNNYNN", "NNNYN");
    replace(draft.rooms, "Loft.\r/\r", "Loft.\r");
    replace(draft.monsters, "0060b", "0060");
    CHECK_THAT(listed(draft.load().findings),
               says("error: AdVent.TXT: there is no such file") &&
                   says("error: AdVent.DAT, line 2: expected a room's coordinates") &&
                   says("error: AdVent.DAT, line 11: expected six Y or N") &&
                   says("error: AdVent.DAT, line 16: expected a / to end the description") &&
                   says("error: AdVent.MON, line 2: expected a monster") &&
                   says("there is no room 001,001,001"));
}

TEST_CASE("an adventure is written as it was read") {
    const fs::path folder = source_path("tests/data/adventures") / GENERATE("Cellars", "Mirrored");
    const auto written = write_adventure(load_adventure(open_folder(folder)).files);
    CHECK(written.size() == 4);
    for (const auto& [name, bytes] : written) {
        CHECK(to_string(bytes) == read_text(folder / name));
    }
}

TEST_CASE("the bundled adventures are faultless, and have every kind of thing") {
    const auto [name, rooms] =
        GENERATE(table<std::string, std::size_t>({{"primer", 8}, {"lighthouse", 50}}));
    const Adventure adventure = load_adventure(host::find_playable(name).folder);
    CHECK(listed(adventure.findings).empty());
    CHECK(adventure.files.rooms.size() >= rooms);
    for (const auto kind : {Object::Kind::key, Object::Kind::weapon, Object::Kind::armour}) {
        CHECK(std::ranges::count(adventure.files.objects, kind, &Object::kind) > 0);
    }
}

TEST_CASE("damaged files give findings with a place, and nothing worse") {
    for_all([] {
        AdventureDraft draft{.objects =
                                 "001,001,002\"a key\"k001,001,001e\r001,001,001\"a club\"w0010"};
        for (auto* file : {&draft.rooms, &draft.introduction, &draft.monsters, &draft.treasures,
                           &draft.objects}) {
            std::string& text = **file;
            const int at = any_between(0, static_cast<int>(text.size()) - 1);
            text.replace(at, any_between(0, 3),
                         *rc::gen::container<std::string>(
                             rc::gen::elementOf(std::string{"\r/\"*$,-0Y\xC3"})));
        }
        for (const Finding& finding : draft.load().findings) {
            RC_ASSERT(finding.file.starts_with("AdVent.") && finding.where.starts_with("line "));
        }
    });
}
