// Maps after thirty years of copying.

#include "formats/base/text.hpp"
#include "formats/riscos/sprite.hpp"
#include "shell/open/recognise.hpp"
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

std::string map_data_in(const std::string& path) {
    return to_string(risk::read_map_files(shell::recognise(source_path(path)).folder).data.bytes);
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
    const risk::Map map = risk::load_map(shell::recognise(console.scratch / "!World").folder);
    CHECK(map.name == "World");
    CHECK(to_string(write_map_data(map.data)) == data);
    CHECK(std::ranges::equal(map.picture.cells(), sample_map("world").picture.cells()));
}

TEST_CASE("a MapData that was sent as text is diagnosed") {
    const std::string data = GENERATE(world_file("MapData,436"), [] {
        // With names of neither 10 nor 13 letters, it still reads, but as another map.
        return to_string(write_map_data(MapDraft{14}.data));
    }());
    std::u32string as_latin1;
    for (const char byte : data) {
        as_latin1 += static_cast<unsigned char>(byte);
    }
    const std::string zero(1, '\0');
    const std::vector<std::string> damaged{replaced(data, "\n", "\r\n"),
                                           replaced(data, "\r", "\r\n"),
                                           replaced(replaced(data, "\r", "\n"), "\n", "\r\n"),
                                           replaced(data, "\n", "\r"),
                                           replaced(data, "\r", "\n"),
                                           replaced(data, "\r", ""),
                                           replaced(data, zero, ""),
                                           replaced(data, zero, " "),
                                           text::encode(as_latin1)};
    for (std::size_t i = 0; i < damaged.size(); ++i) {
        INFO(i << " of a file of " << data.size());
        CHECK_THROWS_WITH(parsed_map_data(damaged[i]),
                          says("MapData, byte") && says("text-mode transfer"));
    }
}

TEST_CASE("so is one that was sent in seven bits, whether of integers or of reals") {
    std::string data = map_data_in(GENERATE("roms-free/maps/!World", "roms-free/maps/!USA",
                                            "roms-free/maps/!Europe", "tests/data/maps/!Twins"));
    for (char& byte : data) {
        byte = static_cast<char>(byte & 0x7F);
    }
    CHECK_THROWS_WITH(parsed_map_data(data), says("text-mode transfer") && says("seven bits"));
}

TEST_CASE("a sound MapData need not have a high bit anywhere") {
    // A small map has low numbers, and a grid may keep in step with the bytes.
    const int step = GENERATE(5, 256, 258);
    riscos::MapData data;
    for (int i = 0; i < 24; ++i) {
        const riscos::MapData::Position at{i * step, (23 - i) * step};
        data.territories.push_back({"Land", {1}, {1, 64}, {at}, at});
    }
    const std::string bytes = to_string(write_map_data(data));
    REQUIRE(std::ranges::none_of(bytes, [](char byte) { return (byte & 0x80) != 0; }));
    CHECK(parsed_map_data(bytes).territories.size() == 24);
}

TEST_CASE("a MapData that ends at its first Ctrl-Z is diagnosed, as surely as it can be") {
    const std::string whole =
        map_data_in(GENERATE("roms-free/maps/!World", "tests/data/maps/!Isles"));
    const std::string cut = whole.substr(0, whole.find('\x1A'));
    for (const int padding : {1, 100}) {
        CHECK_THROWS_WITH(parsed_map_data(cut + std::string(padding, '\x1A')),
                          says("text-mode transfer") && says("Ctrl-Z"));
    }
    CHECK_THROWS_WITH(parsed_map_data(cut),
                      says("ends in the middle of") && says("if the next byte was 26"));
    CHECK_THROWS_WITH(parsed_map_data(cut.substr(0, cut.size() - 1)), !says("Ctrl-Z"));
}

TEST_CASE("a MapData that is only cut short is not blamed on a transfer") {
    const std::string data =
        GENERATE(world_file("MapData,436"), to_string(write_map_data(MapDraft{11}.data)));
    for (std::size_t size = 1; size < data.size(); size += 1 + size / 50) {
        CHECK_THROWS_WITH(parsed_map_data(data.substr(0, size)), !says("text-mode"));
    }
}

TEST_CASE("a sprite file that was sent as text is not shown askew") {
    const Grid<mode13::ScreenByte> pixels{{8, 8}, static_cast<mode13::ScreenByte>(10)};
    const std::string file = to_string(riscos::write_sprite_file("original", pixels));
    CHECK_THROWS_WITH(riscos::SpriteFile(bytes_of(replaced(file, "\n", "\r\n")), "Sprites"),
                      says("text-mode transfer"));
}
