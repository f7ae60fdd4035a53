// What a single file is taken for, and what `convert` says when it has to assume or leave out.

#include "formats/modern/png.hpp"
#include "formats/volumes/host/folder.hpp"
#include "support/adventures.hpp"
#include "support/catch.hpp"
#include "support/mac_containers.hpp"
#include "support/shell.hpp"
#include "support/volumes.hpp"

using namespace coverdisc;
using namespace test;

TEST_CASE_METHOD(Console, "a Mac file is taken for what its type says, on a disc and off it") {
    // These would pass for BASIC data: an integer, and a string.
    const std::string records = big(0x40'0000'0001, 5) + big(1, 2) + "a";
    write_text(scratch / "it.dsk", mfs_disc({{"App", "", font_fork({12}), "APPL"},
                                             {"Font", "", font_fork({12}), "FFIL"},
                                             {"Letter", records, "", "WDBN"}}));
    REQUIRE((*this)("coverdisc extract it.dsk -o out").status == 0);
    for (const std::string folder : {"it.dsk/", "out/"}) {
        INFO(folder);
        CHECK_THAT((*this)("coverdisc check " + folder + "App").out,
                   says("a Mac application, with 1 resource"));
        CHECK_THAT((*this)("coverdisc check " + folder + "Font").out, says("a Mac font suitcase"));
        const Outcome letter = (*this)("coverdisc check " + folder + "Letter");
        CHECK(letter.status == 1);
        CHECK_THAT(letter.out, says("a Mac file of type WDBN"));
        for (const char* arguments : {"App a.txt", "App a.txt --from mac", "Font a.json",
                                      "Letter a.json", "Letter a.txt"}) {
            const Outcome outcome = (*this)("coverdisc convert " + folder + arguments);
            CHECK(outcome.status == 1);
            CHECK_THAT(outcome.err, says("it is a Mac"));
        }
    }
    CHECK_FALSE(fs::exists(scratch / "a.txt"));
    CHECK_FALSE(fs::exists(scratch / "a.json"));
}

TEST_CASE_METHOD(Console, "a file of no known kind does not become BASIC data") {
    write_text(scratch / "sheet", std::string{"\x09\0\4\0\2\x0A\0\0\0\1", 10});
    CHECK((*this)("coverdisc convert sheet a.json").status == 1);
    write_text(scratch / "Boot,fff", "@echo");
    CHECK((*this)("coverdisc convert Boot,fff a.txt && cat a.txt").out == "@echo");
}

TEST_CASE_METHOD(Console, "a file that is mostly zeros is not a MacPaint picture") {
    write_text(scratch / "Desktop DB", field(big(1, 8), 8192));
    CHECK_THAT((*this)("coverdisc check 'Desktop DB'").out, says("not any kind of file"));
}

TEST_CASE_METHOD(Console, "a MacPaint picture that is cut short is delivered, with an error") {
    std::string ten_rows = field("", 512);
    for (int row = 0; row < 10; ++row) {
        ten_rows += "\xB9\xFF";
    }
    write_text(scratch / "cut", mac_binary({"Page", ten_rows, "", "PNTG"}));
    const Outcome outcome = (*this)("coverdisc convert cut cut.png");
    CHECK(outcome.status == 1);
    CHECK_THAT(outcome.err, says("ends after 10 of its 720 rows"));
    const Image image = read_png(read_file(scratch / "cut.png"), "cut.png");
    CHECK(image[{575, 9}] == Rgba{0, 0, 0, 255});
    CHECK(std::ranges::count(image.cells(), Rgba{255, 255, 255, 255}) == 576 * 710);
}

TEST_CASE_METHOD(Console, "check and play take --from, which their warnings name") {
    AdventureDraft draft;
    draft.introduction = "Caf\xE9.\r\n/\r\n";
    draft.write(scratch / "a");
    CHECK_THAT((*this)("coverdisc check a").out, says("read as Mac Roman") && says("--from"));
    CHECK_THAT((*this)("coverdisc check a --from windows").out, says("Nothing is wrong"));
    CHECK_THAT((*this)("coverdisc a --terminal --from windows </dev/null").out, says("Café."));

    write_text(scratch / "note", "Caf\x8E.\n");
    CHECK_THAT((*this)("coverdisc note --terminal").err, says("--from"));
    CHECK((*this)("coverdisc note --terminal --from mac").out == "Café.\n");
}

TEST_CASE_METHOD(Console, "text that comes out empty, or is hardly text, has a warning") {
    write_text(scratch / "empty,fff", "");
    CHECK_THAT((*this)("coverdisc convert empty,fff a.txt").err, says("the result is empty"));
    write_text(scratch / "code,fff", "\1\2\3\4\5\6 code");
    CHECK_THAT((*this)("coverdisc convert code,fff b.txt").err, says("many control codes"));
    write_text(scratch / "letter", "{\\rtf1 Hello}");
    CHECK_THAT((*this)("coverdisc convert letter c.txt").err, says("an RTF document"));
}

TEST_CASE_METHOD(Console, "plain text that declares no encoding goes by its line ends") {
    const auto [end, character, encoding] = GENERATE(table<std::string, std::string, std::string>(
        {{"\r", "é", ""}, {"\n", "‰", "Acorn Latin-1"}, {"\r\n", "Ž", "Windows-1252"}}));
    write_text(scratch / "in", "caf\x8E" + end);
    const Outcome assumed = (*this)("coverdisc convert in a.txt && cat a.txt");
    CHECK(assumed.out == "caf" + character + '\n');
    if (encoding.empty()) {
        CHECK(assumed.err.empty());
    } else {
        CHECK_THAT(assumed.err, says("line 1: it is read as " + encoding) && says("--from"));
    }
    const Outcome named = (*this)("coverdisc convert in b.txt --from mac && cat b.txt");
    CHECK(named.out == "café\n");
    CHECK(named.err.empty());
}

TEST_CASE_METHOD(Console, "a sprite's name is stored in lower case") {
    write_bytes(scratch / "in.png", write_png(Image{{1, 1}}));
    REQUIRE((*this)("coverdisc convert in.png a,ff9 --sprite 'My Logo'").status == 0);
    CHECK(read_text(scratch / "a,ff9").substr(16, 12) == field("my_logo", 12));
    CHECK((*this)("coverdisc convert in.png b,ff9 --sprite 龍").status == 2);
}
