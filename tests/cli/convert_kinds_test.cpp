// What a single file is taken for, and what `convert` says when it has to assume or leave out.

#include "formats/modern/png.hpp"
#include "formats/volumes/host/folder.hpp"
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
