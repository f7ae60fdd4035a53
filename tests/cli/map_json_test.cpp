// A map directory to PNG and JSON and back: what is kept, and what is replaced.

#include "support/catch.hpp"
#include "support/mac_containers.hpp"
#include "support/shell.hpp"

using namespace coverdisc;
using namespace test;

namespace {

/// With a copy of !Isles called `in`.
struct WithIsles : Console {
    WithIsles() { must(R"(cp -r "$SOURCE/tests/data/maps/!Isles" in)"); }

    std::string must(const std::string& command) const {
        const Outcome outcome = (*this)(command);
        INFO(command << '\n' << outcome.out << outcome.err);
        REQUIRE(outcome.status == 0);
        return outcome.out;
    }

    std::string dates_in(const std::string& folder) const {
        return must("cd " + folder +
                    " && TZ=UTC find . -mindepth 1 ! -name '*.inf' -printf '%P %T+\\n' | sort");
    }
};

} // namespace

TEST_CASE("the JSON that version 0.1 wrote still gives every byte back") {
    const WithIsles console;
    console.must(
        "cp \"$SOURCE\"/tests/data/json/* . && mv risk-map-1.png risk-map-1-extras.png && "
        "mkdir -p in/Saves/Empty && echo game >in/Saves/One,ffd && echo odd >in/%2E_Odd && "
        "printf junk >>in/MapData,436");
    CHECK(console("coverdisc convert risk-map-1-extras.json out && diff -r in out").status == 0);
    CHECK(console.must("coverdisc convert basic-data-1-released.json data >&2 && od -An -tx1 data "
                       "| tr -d ' \\n'") == "0003636241"
                                            "40fffffffe"
                                            "80000000b082"
                                            "4100000007"
                                            "800102030400"
                                            "0001e9");
}

TEST_CASE("a map keeps its sidecars and dates through JSON") {
    const WithIsles console;
    write_text(console.scratch / "doc.bin", mac_binary({"Doc", "data", "fork"}));
    write_text(console.scratch / "in/Code", "ARM");
    write_text(console.scratch / "in/Code.inf", "Code 00008000 00008004\n");
    console.must("coverdisc extract doc.bin -o in/Docs && mv in/Code in/Code,8000-8004 && "
                 "mv in/Code.inf in/Code,8000-8004.inf && "
                 "touch -d '1991-02-03 04:05:06.25' in/*,* in/Docs && "
                 "coverdisc convert in map.json && coverdisc convert map.json out");
    CHECK(console("diff -r in out").out.empty());
    CHECK(fs::exists(console.scratch / "out/Docs/._Doc"));
    CHECK(console.dates_in("out") == console.dates_in("in"));
}

TEST_CASE("a file that was edited as JSON gets today's date, and a wrong date is an error") {
    const WithIsles console;
    console.must("touch -d '1991-02-03 04:05:06 UTC' in/* && coverdisc convert in map.json && "
                 "sed -i '0,/\"name\":\"/s//&New /' map.json && coverdisc convert map.json out");
    CHECK_THAT(console.dates_in("out"),
               says("Sprites,ff9 1991-02-03+04:05:06.0") && !says("MapData,436 1991"));
    CHECK_THAT(console("sed -i s/02-03T/02-33T/ map.json; coverdisc convert map.json bad").err,
               says("files[1].modified: it should be a date"));
}

TEST_CASE("--force leaves no old file that would be played in place of the new") {
    const WithIsles console;
    write_text(console.scratch / "old.bin", mac_binary({"MapData", "old", "fork"}));
    console.must("coverdisc convert in map.json && coverdisc extract old.bin -o out && cd out && "
                 "echo old >SPRITES && echo old >Sprites,ffd && echo notes >Sprites.txt && "
                 "echo mine >Notes && chmod 600 MapData");
    const std::string before = console.must("ls -A out");
    CHECK(console("coverdisc convert map.json out").status == 1);
    CHECK(console.must("ls -A out") == before);

    console.must("coverdisc convert map.json out --force");
    CHECK(console("LC_ALL=C diff -r in out").out ==
          "Only in out: Notes\nOnly in out: Sprites.txt.old\n");
    CHECK(console.must("stat -c %a out/MapData,436") == "600\n");
}

TEST_CASE("a map is not written at all if one of its old files is write-protected") {
    const WithIsles console;
    console.must("coverdisc convert in map.json && mkdir out && echo old >out/MapData && "
                 "echo old >out/Sprites && chmod 444 out/Sprites");
    CHECK_THAT(console("coverdisc convert map.json out --force").err,
               says("out/Sprites") && says("write-protected"));
    CHECK(console.must("cat out/MapData out/Sprites; ls -A out") == "old\nold\nMapData\nSprites\n");
}

TEST_CASE("a path in the JSON cannot lead out of the folder, or replace another file of it") {
    const WithIsles console;
    console.must(R"(coverdisc convert in map.json && sed -i 's|"files": \[|&)"
                 R"({"path":"../up","bytes":"YQ=="},{"path":"a","bytes":"YQ=="},)"
                 R"({"path":"a","bytes":"Yg=="},{"path":"a/b","bytes":"Yw=="},|' map.json)");
    CHECK(console.must("coverdisc convert map.json deep/out >&2 && ls deep && cd deep/out && "
                       "cat %2E./up a a%~2 a%~3/b") == "out\naabc");
}
