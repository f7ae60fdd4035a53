// Maps after thirty years of copying.

#include "formats/riscos/sprite.hpp"
#include "host/posix/file_system.hpp"
#include "support/catch.hpp"
#include "support/encodings.hpp"
#include "support/maps.hpp"
#include "support/shell.hpp"
#include "support/volumes.hpp"

using namespace coverdisc;
using namespace test;

namespace {

std::string world_file(const std::string& name) {
    return read_text(source_path("roms-free/maps/!World") / name);
}

riscos::MapData parsed_map_data(const std::string& data) {
    return riscos::read_map_data(bytes_of(data), "MapData");
}

} // namespace

TEST_CASE("a map's files are found with any suffix, squashed, or with bytes after their end") {
    const Console console;
    const std::string data = world_file("MapData,436");
    const auto [data_name, sprites_name] =
        GENERATE(table<std::string, std::string>({{"MAPDATA.;1", "SPRITES.FF9"},
                                                  {"mapdata.dat", "Sprites.spr"},
                                                  {"MapData.436", "Sprites"}}));
    write_text(console.scratch / "_World" / data_name, data + GENERATE("", "\r\n", "\x1A\x1A\x1A"));
    write_text(console.scratch / "plain", world_file("Sprites,ff9"));
    write_text(console.scratch / "_World" / sprites_name,
               "SQSH" + little(fs::file_size(console.scratch / "plain"), 4) +
                   little(0xFFFF'F900, 8) + little(0, 4) + console("compress -c -b 12 plain").out);
    const risk::Map map = risk::load_map(host::find_playable(console.scratch / "!World").folder);
    CHECK(map.name == "World");
    CHECK(to_string(write_map_data(map.data)) == data);
    CHECK(std::ranges::equal(map.picture.cells(), sample_map("world").picture.cells()));
}

TEST_CASE("a MapData whose line ends became CRLF is diagnosed") {
    const std::string end = GENERATE("\n", "\r");
    CHECK_THROWS_WITH(parsed_map_data(replaced(world_file("MapData,436"), end, "\r\n")),
                      says("MapData, byte") && says("damaged by a text-mode transfer"));
}

TEST_CASE("any other MapData that cannot be read gets its own fault, and a hint") {
    const std::string data = world_file("MapData,436");
    for (const std::string& damaged :
         {replaced(data, "\r", ""), replaced(data, std::string(1, '\0'), " "),
          data.substr(0, data.find('\x1A')), data.substr(0, data.size() / 2)}) {
        CHECK_THROWS_WITH(parsed_map_data(damaged), says("MapData, byte") &&
                                                        says("if it was copied as text") &&
                                                        !says("was damaged by"));
    }
}

TEST_CASE("a sound MapData need not have a high bit anywhere") {
    riscos::MapData data;
    for (int i = 0; i < 24; ++i) {
        const riscos::MapData::Position at{i / 8 * 256 + i % 8 * 16, i % 3 * 256 + i / 3 * 16};
        data.territories.push_back({"Land", {1}, {1, 64}, {at}, at});
    }
    const std::string bytes = to_string(write_map_data(data));
    REQUIRE(std::ranges::none_of(bytes, [](char byte) { return (byte & 0x80) != 0; }));
    CHECK(parsed_map_data(bytes).territories.size() == 24);
}

TEST_CASE("a sprite file that was sent as text is not shown askew") {
    const Grid<mode13::ScreenByte> pixels{{8, 8}, static_cast<mode13::ScreenByte>(10)};
    const std::string file = to_string(riscos::write_sprite_file("original", pixels));
    CHECK_THROWS_WITH(riscos::SpriteFile(bytes_of(replaced(file, "\n", "\r\n")), "Sprites"),
                      says("text-mode transfer"));
}

TEST_CASE("a sound sprite file is read, though it holds a CR and LF and another is added") {
    Grid<mode13::ScreenByte> pixels{{4, 1}};
    pixels[{0, 0}] = static_cast<mode13::ScreenByte>(13);
    pixels[{1, 0}] = static_cast<mode13::ScreenByte>(10);
    const std::string file = to_string(riscos::write_sprite_file("original", pixels)) + "\r\n";
    CHECK(riscos::SpriteFile(bytes_of(file), "Sprites").read(0).pixels[{1, 0}] == 10);
}
