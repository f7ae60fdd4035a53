// `convert --as risk-map` and `edit`, from the shell.

#include "formats/modern/png.hpp"
#include "formats/riscos/sprite.hpp"
#include "formats/volumes/host/folder.hpp"
#include "support/catch.hpp"
#include "support/making.hpp"
#include "support/shell.hpp"

#include <nlohmann/json.hpp>

using namespace coverdisc;
using namespace test;

namespace {

const std::string isles = R"("$SOURCE/tests/data/maps/!Isles")";

/// With a script, called `rename`, that gives the first territory a new name and saves.
struct Desk : Console {
    Desk() {
        write_text(scratch / "rename", "key Escape\nkey e\nkey Home\ntype Old \nkey Ctrl+S\n");
    }

    nlohmann::json check(const std::string& path) const {
        return nlohmann::json::parse((*this)("coverdisc check --json " + path).out);
    }
    bool is_renamed(const std::string& path) const {
        return check(path)["territories"][0]["name"].get<std::string>().starts_with("Old");
    }
};

} // namespace

TEST_CASE("convert writes a whole directory that plays") {
    const Desk desk;
    const Outcome outcome =
        desk("coverdisc convert " + isles + "/Sprites,ff9 '!New Isles/' --as risk-map");
    CHECK(outcome.status == 0);
    CHECK_THAT(outcome.out, says("24 territories"));
    CHECK(desk("LC_ALL=C ls '!New Isles'").out ==
          "!Boot,feb\n!Run,feb\n!Sprites,ff9\nMapData,436\nSprites,ff9\n");
    CHECK_THAT(read_text(desk.scratch / "!New Isles/!Run,feb"),
               says("Set RiskMap$Dir <Obey$Dir>\n"));
    const Bytes icons = read_file(desk.scratch / "!New Isles/!Sprites,ff9");
    const riscos::Sprite icon = riscos::SpriteFile{icons, ""}.read(0);
    CHECK(icon.name == "!new\u00A0isles");
    CHECK(icon.pixels.height() == 17);
    CHECK(desk.check("'!New Isles'")["findings"].empty());
    const auto games =
        desk("coverdisc simulate '!New Isles' --players normal,easy --games 2 --seed 1 --json");
    CHECK(nlohmann::json::parse(games.out)["unfinished"] == 0);
}

TEST_CASE("convert replaces nothing unless forced, and then only its own files") {
    const Desk desk;
    REQUIRE(desk("mkdir Map && echo old > Map/mapdata && echo mine > Map/Notes").status == 0);
    const std::string command = "coverdisc convert " + isles + "/Sprites,ff9 Map --as risk-map";
    const Outcome refusal = desk(command);
    CHECK(refusal.status == 1);
    CHECK_THAT(refusal.err, says("--force"));
    CHECK(desk("cat Map/*").out.size() == 9);
    CHECK(desk(command + " --force").status == 0);
    CHECK(desk("ls Map | grep -ic mapdata; cat Map/Notes").out == "1\nmine\n");
    CHECK(desk.check("Map")["ok"] == true);
}

TEST_CASE("convert finds a map's image in any letter case, and writes nothing if it fails") {
    const Desk desk;
    Image image{{120, 40}};
    std::string text = "[Map]\nimage=C:\\Maps\\row.png\n[Continents]\nAll=1\n[Territories]\n";
    for (int index = 0; index < 6; ++index) {
        fill(image, {index * 20, 0, 19, 40}, 0xFFFFFF);
        text += std::to_string(index) + ',' + std::to_string(index * 20 + 9) + ",9,All," +
                std::to_string((index + 1) % 6) + ',' + std::to_string((index + 5) % 6) + '\n';
    }
    write_text(desk.scratch / "row.map", text);
    CHECK_THAT(desk("coverdisc convert row.map Row --as risk-map").err,
               says("row.map, line 2: its image, row.png, is not beside it"));
    CHECK_THAT(desk("coverdisc convert rename Row --as risk-map").err,
               says("rename: it is not a PNG"));
    CHECK(!fs::exists(desk.scratch / "Row"));
    write_bytes(desk.scratch / "ROW.PNG", write_png(image));
    CHECK(desk("coverdisc convert row.map Row --as risk-map").status == 0);
    CHECK(desk.check("Row")["findings"].empty());

    text.replace(text.find("\n0,"), 3, "\n\x8E,");
    text.replace(text.find(",2,0\n"), 5, ",2,\x8E\n");
    text.replace(text.find(",0,4\n"), 5, ",\x8E,4\n");
    write_text(desk.scratch / "row.map", text);
    CHECK_THAT(desk("coverdisc convert row.map Guessed --as risk-map").err, says("--from"));
    CHECK(desk("coverdisc convert row.map Mac --as risk-map --from mac").status == 0);
    CHECK(desk.check("Mac")["territories"][0]["name"] == "é");
}

TEST_CASE("edit saves in place, under the old names, and leaves other files alone") {
    const Desk desk;
    REQUIRE(desk("cp -r " + isles +
                 " Map && mv Map/MapData,436 Map/MAPDATA && echo mine > 'Map/!RUN' && "
                 "echo game > Map/Gamedata && cp -r Map Before && echo 'key Ctrl+S' > save")
                .status == 0);
    CHECK(desk("coverdisc edit Map --headless --script save && diff -r Map Before").status == 0);
    CHECK(desk("coverdisc edit Map --headless --script rename").status == 0);
    CHECK(desk.is_renamed("Map"));
    CHECK(desk("LC_ALL=C diff -rq Map Before").out ==
          "Only in Map: !Boot,feb\nOnly in Map: !Sprites,ff9\nFiles Map/MAPDATA and Before/MAPDATA "
          "differ\n");
}

TEST_CASE("edit saves a copy of a bundled map, and says where") {
    const Desk desk;
    CHECK_THAT(desk("coverdisc edit world --headless --script rename").err,
               says("saved a copy in") && says("!World"));
    CHECK(desk.is_renamed("'./!World'"));
    CHECK(!desk.is_renamed("world"));
    CHECK_THAT(desk("coverdisc edit world --headless --script rename").err, says("!World2"));
}

TEST_CASE("edit -o copies everything, and changes only the copy") {
    const Desk desk;
    REQUIRE(desk("cp -r " + isles +
                 " Map && mkdir -p Map/Docs/Old && echo words > Map/Docs/Old/Notes && echo game > "
                 "Map/Gamedata")
                .status == 0);
    CHECK(desk("coverdisc edit Map -o Copy --headless --script rename").status == 0);
    CHECK(desk.is_renamed("Copy"));
    CHECK(!desk.is_renamed("Map"));
    CHECK(desk("cat Copy/Docs/Old/Notes Copy/Gamedata").out == "words\ngame\n");
    CHECK(desk("coverdisc edit Map -o Copy --headless --script rename").status == 1);
}

TEST_CASE("a copy keeps its other files' dates, addresses and forks") {
    const Desk desk;
    REQUIRE(desk("cp -r " + isles + R"( Map && mkdir Map/Docs && cd Map/Docs
echo code > Tool && echo 'Tool 00008000 00008023' > Tool.inf
echo one > Notes,fff && touch -d '1993-04-05 06:07:08 UTC' Notes,fff
echo words > Letter && mkdir .rsrc && echo fork > .rsrc/Letter)")
                .status == 0);
    REQUIRE(desk("coverdisc edit Map -o Copy --headless --script rename").status == 0);
    CHECK(desk("date -ur Copy/Docs/Notes,fff +%F_%T").out == "1993-04-05_06:07:08\n");
    CHECK(desk("cat Copy/Docs/._Letter").out.find("fork") != std::string::npos);
    CHECK_THAT(desk("coverdisc list Copy/Docs --json").out, says("8023") || says("32803"));
}

TEST_CASE("edit starts a new map only where there is nothing") {
    const Desk desk;
    write_text(desk.scratch / "dab", "click 50 50\n");
    CHECK_THAT(desk("coverdisc edit New --headless --script dab").err, says("had not saved"));
    CHECK(!fs::exists(desk.scratch / "New"));
    CHECK(desk("coverdisc edit New --headless --script rename").status == 0);
    CHECK(desk.is_renamed("New"));
    CHECK(desk("coverdisc edit New --headless --script dab").status == 0);
    for (const std::string path : {"dab", "dab/Map"}) {
        CHECK(desk("coverdisc edit " + path + " --headless --script rename").status == 1);
    }
}

TEST_CASE("edit never writes into an archive, and a trial game saves nothing") {
    if (skip_unless(is_installed("zip"), "zip")) {
        return;
    }
    const Desk desk;
    desk("cp -r " + isles + " '!Isles' && zip -qrm maps.zip '!Isles' && cp maps.zip before");
    CHECK(desk("(echo key Return; cat rename) | coverdisc edit maps.zip --headless --script -")
              .status == 0);
    CHECK(desk("cmp maps.zip before").status == 0);
    CHECK(desk.is_renamed("'!Isles'"));
    CHECK_FALSE(desk.play("edit '!Isles'", "key F5\nkey Return\nkey Ctrl+S")["game"].is_null());
    CHECK_FALSE(fs::exists(desk.scratch / "data"));
}

TEST_CASE("commands that only read take a save that was cut short as finished") {
    const Desk desk;
    REQUIRE(desk("cp -r " + isles +
                 " whole && cp -r whole cut && cd cut && "
                 "mkdir .coverdisc-ready && mv Sprites,ff9 .coverdisc-ready && "
                 "echo old >Sprites,ff9 && touch -t 200001010000 Sprites,ff9")
                .status == 0);
    CHECK(desk.check("cut") == desk.check("whole"));
    CHECK(desk("coverdisc simulate cut/MapData --games 1").status == 0);
    CHECK(desk("coverdisc convert cut a.json && coverdisc convert a.json out && diff -r whole out")
              .status == 0);
    CHECK(read_text(desk.scratch / "cut/Sprites,ff9") == "old\n");
}
