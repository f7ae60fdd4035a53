// Past a limit there is a clear refusal, which must come within a cap on memory and on time.

#include "formats/codecs/crc.hpp"
#include "formats/modern/png.hpp"
#include "support/adventures.hpp"
#include "support/catch.hpp"
#include "support/maps.hpp"
#include "support/shell.hpp"
#include "support/volumes.hpp"

#include <nlohmann/json.hpp>

using namespace coverdisc;
using namespace test;

namespace {

struct Capped : Console {
    /// All that it says, as it refuses.
    std::string refusal(const std::string& arguments) const {
        // ASan reserves terabytes of addresses, so it is capped by a means of its own.
        const Outcome outcome = (*this)(
            "export ASAN_OPTIONS=max_allocation_size_mb=600; ulimit -t 60; "
            "grep -q __asan_init \"$(command -v coverdisc)\" || ulimit -v 1000000; coverdisc " +
            arguments);
        CHECK(outcome.status == 1);
        return outcome.out + outcome.err;
    }

    void make(const std::string& command) const { REQUIRE((*this)(command).status == 0); }
};

} // namespace

TEST_CASE_METHOD(Capped, "a file that is too long is refused unread") {
    AdventureDraft{}.write(scratch / "long");
    MapDraft{}.write(scratch / "map");
    make("truncate -s 900M long/AdVent.DAT map/MapData* script");
    CHECK_THAT(refusal("check long"), says("AdVent.DAT") && says("over the limit of 268435456"));
    CHECK_THAT(refusal("check map"), says("MapData") && says("over the limit of 16777216"));
    CHECK_THAT(refusal("world --headless --script script"), says("over the limit of 16777216"));
    CHECK_THAT(refusal("world --headless --script - </dev/zero"), says("over the limit"));
}

TEST_CASE_METHOD(Capped, "an adventure has a limit on its lines and on its faults") {
    AdventureDraft{}.write(scratch / "a");
    make("yes '' | head -n 10000001 >a/AdVent.TXT && yes x | head -n 100100 >a/AdVent.MON");
    const std::string said = refusal("check a");
    CHECK(said.find("over the limit of 10000000 lines") != std::string::npos);
    CHECK(said.find("100000 is the limit of those that are listed") != std::string::npos);
    CHECK(said.find("line 100050") == std::string::npos);
}

TEST_CASE_METHOD(Capped, "a member that would unpack to too much is refused") {
    make("truncate -s 300M zeros && zip -qm it.zip zeros && truncate -s 1M zeros && gzip zeros && "
         "for i in $(seq 300); do cat zeros.gz; done >it.gz");
    CHECK_THAT(refusal("extract it.zip -o out"),
               says("it.zip/zeros: it would unpack to 314572800"));
    CHECK_THAT(refusal("check it.gz"), says("it unpacks to over the limit"));
}

TEST_CASE_METHOD(Capped, "archives within archives share one limit") {
    // 3 TB in all. zip would not pack a member whose name ends in .zip.
    make("truncate -s 50M 0 && zip -qm it.zip 0 && for level in 1 2 3 4; do "
         "for i in $(seq 16); do cp it.zip $i.in; done; rm it.zip; zip -qm it *.in; done");
    CHECK_THAT(refusal("list --recursive it.zip"),
               says("it.zip would unpack to over the limit of") && says("the rest of it is left"));
}

TEST_CASE_METHOD(Capped, "a picture's stated size is not allocated unless it could be filled") {
    std::string png = to_string(write_png(Image{{1, 1}}));
    put(png, 16, big(8000, 4) + big(8000, 4));
    put(png, 29, big(codecs::crc_32(bytes_of(png).subspan(12, 17)), 4));
    write_text(scratch / "it.png", png);
    write_text(scratch / "it.gif", field("GIF89a" + little(8000, 2) + little(8000, 2), 40));
    write_text(scratch / "it.bmp",
               field("BM" + little(0, 8) + little(54, 4) + little(40, 4) + little(8000, 4) +
                         little(8000, 4) + little(1, 2) + little(24, 2),
                     100));
    for (const std::string name : {"it.png", "it.gif", "it.bmp"}) {
        CHECK_THAT(refusal("check " + name), says(name) && says("8000 by 8000 pixels"));
    }
}

TEST_CASE_METHOD(Capped, "text from a file cannot act on the terminal") {
    const std::string sequences = "\x1B]0;title\a\u009B2J\x7F\u202E\u202C";
    AdventureDraft draft;
    draft.rooms = sequences + "\r001,001,001\rHall.\r/\rNNNNNN\r" + sequences;
    draft.write(scratch / ("a" + sequences));
    make("zip -qr it.zip a*");
    for (const char* command : {"check a*", "check --json a*", "list it.zip", "list --json it.zip",
                                "a* --terminal", "extract it.zip -o out"}) {
        const Outcome outcome = (*this)(std::string{"coverdisc "} + command + " </dev/null");
        INFO(command);
        CHECK_THAT(outcome.out + outcome.err,
                   !says("\x1B") && !says("\u009B") && !says("\x7F") && !says("\u202E\u202C"));
    }
    CHECK(nlohmann::json::parse((*this)("coverdisc check --json a*").out)["denomination"] ==
          sequences);
}
