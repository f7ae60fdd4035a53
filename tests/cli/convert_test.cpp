#include "formats/modern/png.hpp"
#include "formats/riscos/basic_json.hpp"
#include "formats/riscos/sprite_colours.hpp"
#include "formats/volumes/host/folder.hpp"
#include "support/mac_containers.hpp"
#include "support/property.hpp"
#include "support/shell.hpp"
#include "support/volumes.hpp"

#include <nlohmann/json.hpp>

using namespace coverdisc;
using namespace test;

namespace {

/// A file of one sprite that is one word wide and one row high.
std::string sprite_file(std::uint32_t mode, std::uint32_t word, int last_bit = 31) {
    return little(1, 4) + little(16, 4) + little(64, 4) + little(48, 4) + field("one", 12) +
           little(0, 12) + little(last_bit, 4) + little(44, 4) + little(44, 4) + little(mode, 4) +
           little(word, 4);
}

Image png_at(const fs::path& path) {
    return read_png(read_file(path), path.string());
}

} // namespace

TEST_CASE("a sprite's aspect goes into pHYs") {
    const Console console;
    const auto [mode, across, down] =
        GENERATE(table<std::uint32_t, int, int>({{12, 90, 45},
                                                 {13, 45, 45},
                                                 {27, 90, 90},
                                                 {22, 180, 90},
                                                 {49, 45, 90},
                                                 {0x3016'8169, 180, 90}}));
    write_text(console.scratch / "in", sprite_file(mode, 0));
    REQUIRE(console("coverdisc convert in out/").status == 0);
    const auto in_metres = [](int dots) { return big(dots / 45 * 1772, 4); };
    CHECK_THAT(read_text(console.scratch / "out/one.png"),
               says("pHYs" + in_metres(across) + in_metres(down) + '\1'));
    CHECK(png_at(console.scratch / "out/one.png").height() == 1);
}

TEST_CASE("later kinds of true colour are read") {
    const auto first_pixel = [](std::uint32_t type, std::uint32_t word) {
        const Bytes bytes = to_bytes(sprite_file(type << 27 | 0x16'80B5, word));
        return to_image(riscos::SpriteFile{bytes, "it"}.read(0))[{0, 0}];
    };
    CHECK(first_pixel(10, 0x07E0) == Rgba{0, 255, 0, 255});
    CHECK(first_pixel(8, 0x03'0201) == Rgba{1, 2, 3, 255});
    CHECK(first_pixel(7, 0x0000'00FF) == Rgba{0, 255, 255, 255});
}

TEST_CASE("a PNG becomes a mode 13 sprite, with a mask if it needs one") {
    const Console console;
    Image image{{5, 3}, Rgba::from(Rgb::from_hex(0x77FFFF))};
    image[{4, 2}] = {0xD0, 3, 2, 255};
    image[{1, 1}] = GENERATE(Rgba{}, Rgba{0, 0, 0, 255});
    write_bytes(console.scratch / "My Picture.png", write_png(image));
    REQUIRE(console("coverdisc convert My*.png a,ff9 && coverdisc convert a,ff9 back.png").status ==
            0);
    image[{4, 2}] = {0xCC, 0, 0, 255};
    CHECK(png_at(console.scratch / "back.png") == image);
    const auto sprite =
        nlohmann::json::parse(console("coverdisc check a,ff9 --json").out)["sprites"][0];
    CHECK(sprite["name"] == "my_picture");
    CHECK(sprite["mode"] == 13);
    CHECK(sprite["mask"] == (image[{1, 1}].alpha == 0));
    CHECK_THAT(console("coverdisc convert back.png Sprites,ff9; coverdisc check Sprites").out,
               says("original"));
}

TEST_CASE("text goes to UTF-8 and back, every code of it") {
    const Console console;
    std::string codes = "Some words";
    for (int code = 0x20; code < 0x100; ++code) {
        codes += static_cast<char>(code);
    }
    write_text(console.scratch / "mac", codes + '\r');
    write_text(console.scratch / "acorn", codes + '\n');
    CHECK(console("coverdisc convert mac m.txt && coverdisc convert m.txt m.text && cmp mac m.text")
              .status == 0);
    CHECK(
        console("coverdisc convert acorn a.txt && coverdisc convert a.txt a,fff && cmp acorn a,fff")
            .status == 0);
    CHECK_THAT(read_text(console.scratch / "m.txt"), says("ÄÅÇÉ") && says("ˇ\n"));
    CHECK_THAT(read_text(console.scratch / "a.txt"), says("€Ŵŵ") && says("ÿ\n"));

    // A type says more than line ends do, and --from more than either.
    write_text(console.scratch / "typed.bin", mac_binary({"Letter", "caf\x8E\n"}));
    CHECK(console("coverdisc convert typed.bin t.txt && cat t.txt").out == "café\n");
    CHECK(console("coverdisc convert typed.bin u.txt --from acorn && cat u.txt").out == "caf‰\n");

    write_text(console.scratch / "new.txt", "one\r\ntwo ☃\r\n");
    CHECK_THAT(console("coverdisc convert new.txt x --as mac-text").err,
               says("new.txt, line 2: Mac Roman has no '☃'"));
}

TEST_CASE("MacWrite and MacPaint files are known without their types") {
    const Console console;
    const std::string paragraph = big(3, 2) + "Hi\r" + "styles";
    write_text(console.scratch / "v3", field(big(3, 2) + big(16, 2) + big(2, 2), 16) + big(0, 2) +
                                           big(4, 2) + "rule" + big(1, 2) +
                                           big(paragraph.size(), 2) + paragraph);
    // "the X" is 2, A, 1, 0, and then F and a whole byte.
    write_text(console.scratch / "v6",
               field(big(6, 2) + big(1, 2), 264) + big(270, 4) + big(16, 2) + field(big(12, 2), 8) +
                   big(0x0800'0000 + 286, 4) + big(0, 4) + big(5, 2) + "\x2B\x10\xF5\x80");
    CHECK(console("coverdisc convert v3 a.txt && coverdisc convert v6 b.txt && cat a.txt b.txt")
              .out == "Hi\n\nthe X\n");

    std::string page = field("junk", 512);
    for (int row = 0; row < 720; ++row) {
        page += field("", 1) + "\xC0\xBA" + '\0';
    }
    write_text(console.scratch / "page", page);
    REQUIRE(console("coverdisc convert page page.png").status == 0);
    const Image image = png_at(console.scratch / "page.png");
    CHECK(image.size() == Size{576, 720});
    CHECK(std::ranges::count(image.cells(), Rgba{0, 0, 0, 255}) == 2 * 720);
    write_text(console.scratch / "cut", mac_binary({"Page", page.substr(0, 512 + 40), "", "PNTG"}));
    CHECK_THAT(console("coverdisc convert cut cut.png").err, says("ends after 10 of its 720 rows"));
}

TEST_CASE("any run of BASIC records comes back from JSON as the same bytes") {
    for_all([] {
        Bytes bytes;
        for (int count = any_between(0, 6); count > 0; --count) {
            const auto tag = *rc::gen::element<std::uint8_t>(0, 0x40, 0x41, 0x80, 0x88, 0xFF);
            const int size = tag == 0 ? any_between(0, 5) : tag < 0x80 ? 4 : tag == 0x88 ? 8 : 5;
            bytes.insert(bytes.end(), {tag, static_cast<std::uint8_t>(size)});
            bytes.resize(bytes.size() - (tag == 0 ? 0 : 1));
            for (int i = 0; i < size; ++i) {
                bytes.push_back(*rc::gen::element<std::uint8_t>(0, 0x41, 0x7F, 0x83, 0xF0, 0xFF));
            }
        }
        RC_ASSERT(riscos::basic_data_from_json(to_bytes(riscos::basic_data_to_json(bytes, "")),
                                               "") == bytes);
    });
}

TEST_CASE("BASIC data can be written as JSON by hand") {
    const Console console;
    CHECK(
        console("coverdisc convert \"$SOURCE/tests/data/json/basic-data-1.json\" data && cat data")
            .out == field("", 1) + "\3cbA\x40\xFF\xFF\xFF\xFE" + big(0x80'0000'00B0'82, 6) +
                        big(0x88'0000'06C0, 5) + big(0, 4));
    write_text(
        console.scratch / "bad.json",
        R"({"format": "basic-data", "version": 1, "records": [{"value": 1}, {"tag": "40", "value": "x"}]})");
    CHECK_THAT(console("coverdisc convert bad.json bad,ffd").err,
               says("bad.json, records[1].value: it should be a whole number"));
}

TEST_CASE("a whole number in JSON may be in quotes, or end in .0") {
    const std::string json = R"({"format": "basic-data", "version": "1", "records":
        [{"tag": "40", "value": " 6"}, {"tag": "40", "value": 6.0}, {"value": "6"}]})";
    const std::string six = big(0x40'0000'0006, 5);
    CHECK(to_string(riscos::basic_data_from_json(bytes_of(json), "")) ==
          six + six + big(1, 2) + "6");

    const Console console;
    REQUIRE(console("cp \"$SOURCE\"/tests/data/json/risk-map-1.* .").status == 0);
    auto map = nlohmann::json::parse(read_text(console.scratch / "risk-map-1.json"));
    for (auto& territory : map["territories"]) {
        territory["tint"] = territory["tint"].dump();
        territory["colour"] = territory["colour"].get<double>();
    }
    write_text(console.scratch / "quoted.json", map.dump());
    CHECK(console(
              "coverdisc convert quoted.json out && diff -r out \"$SOURCE/tests/data/maps/!Isles\"")
              .status == 0);
}

TEST_CASE("JSON with something in front of it is refused by its line") {
    const Console console;
    write_text(console.scratch / "a.json",
               "// A note\n" + read_text(source_path("tests/data/json/risk-map-1.json")));
    for (const std::string output : {"out", "out/", "out --as risk-map"}) {
        CHECK_THAT(console("coverdisc convert a.json " + output).err,
                   says("a.json, line 1: it is not JSON"));
    }
}

TEST_CASE("a map directory comes back from its PNG and JSON byte for byte") {
    const Console console;
    const std::string name = GENERATE("!Isles", "!Raised", "!Twins", "!Wide");
    console("cp -r \"$SOURCE/tests/data/maps/" + name +
            "\" in && mkdir -p in/Saves/Empty && "
            "echo game >in/Saves/One,ffd && printf junk >>$(ls in/MapData*) && printf junk >>$(ls "
            "in/Sprites*)");
    const auto [there, back] =
        GENERATE(table<std::string, std::string>({{"map.json", "map.json out"},
                                                  {"map.png", "map.png out --as risk-map"},
                                                  {"d/", "d out/"}}));
    CHECK(console("coverdisc convert in " + there + " && coverdisc convert " + back +
                  " && diff -r in out")
              .status == 0);
}

TEST_CASE("changes to a map's JSON and PNG are taken up") {
    const Console console;
    REQUIRE(console("cp \"$SOURCE\"/tests/data/json/risk-map-1.* . && coverdisc convert "
                    "risk-map-1.json old && "
                    "diff -r old \"$SOURCE/tests/data/maps/!Isles\"")
                .status == 0);
    auto json = nlohmann::json::parse(read_text(console.scratch / "risk-map-1.json"));
    json["regions"][0]["name"] = "Réunion";
    write_text(console.scratch / "risk-map-1.json", json.dump());
    Image image = png_at(console.scratch / "risk-map-1.png");
    image[{0, 0}] = {0, 0, 0, 255};
    write_bytes(console.scratch / "risk-map-1.png", write_png(image));
    CHECK_THAT(console("coverdisc convert risk-map-1.json new && coverdisc check new").out,
               says("Réunion"));
    CHECK(console("cmp -l old/Sprites,ff9 new/Sprites,ff9 | wc -l").out == "1\n");

    json["territories"][1]["floods"][0] = 7;
    write_text(console.scratch / "risk-map-1.json", json.dump());
    CHECK_THAT(console("coverdisc convert risk-map-1.json x").err,
               says("territories[1].floods[0]: it should be a list"));
}

TEST_CASE("palettes are written for GIMP, and nothing else is overwritten") {
    const Console console;
    REQUIRE(console("coverdisc convert mode13 p.gpl").status == 0);
    CHECK_THAT(read_text(console.scratch / "p.gpl"),
               says("GIMP Palette\n") && says("119 255 255\tColour 61 tint 192: the sea\n"));
    CHECK(console("grep -c tint p.gpl").out == "256\n");
    CHECK_THAT(console("coverdisc convert wimp p.gpl").err, says("--force"));
    CHECK_THAT(console("coverdisc convert wimp p.gpl --force && cat p.gpl").out,
               says("  0  68 153\tWimp colour 8"));
    CHECK(console("coverdisc convert p.gpl p.xyz").status == 2);
    CHECK(console("coverdisc convert p.gpl p.png").status == 1);
}
