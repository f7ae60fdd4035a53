#include "formats/base/findings.hpp"
#include "formats/riscos/basic_data.hpp"
#include "formats/riscos/file_type.hpp"
#include "formats/riscos/latin1.hpp"
#include "formats/riscos/map_data.hpp"
#include "formats/riscos/sprite_colours.hpp"
#include "formats/volumes/host/folder.hpp"
#include "support/files.hpp"
#include "support/property.hpp"

using namespace coverdisc;
using namespace riscos;
using namespace test;

namespace {

BasicValue value_of(const Bytes& bytes) {
    Reader in{bytes, "Data"};
    return input_value(in, "it");
}

int integer_of(const Bytes& bytes) {
    Reader in{bytes, "Data"};
    return input_integer(in, "the count");
}

Bytes sample(const std::string& path) {
    return read_file(source_path("tests/data/maps/" + path));
}

/// Some bytes changed at random, and perhaps the end cut off.
Bytes damaged(Bytes bytes, int within) {
    for (int count = any_between(1, 4); count > 0; --count) {
        bytes[any_between(0, within - 1)] = static_cast<std::uint8_t>(any_between(0, 255));
    }
    bytes.resize(
        std::min<std::size_t>(bytes.size(), any_between(0, 4 * static_cast<int>(bytes.size()))));
    return bytes;
}

} // namespace

TEST_CASE("every PRINT# tag is read") {
    CHECK(value_of({0x00, 3, 'c', 'b', 'A'}) == BasicValue{"Abc"});
    CHECK(value_of({0x40, 0xFF, 0xFF, 0xFF, 0xFE}) == BasicValue{-2});
    CHECK(value_of({0x01, 0, 0, 1, 0}) == BasicValue{256});
    CHECK(value_of({0x80, 0, 0, 0, 0, 0x81}) == BasicValue{1.0});
    CHECK(value_of({0x80, 0, 0, 0, 0, 0}) == BasicValue{0.0});
    CHECK(value_of({0xFF, 0, 0, 0, 0xB0, 0x82}) == BasicValue{-2.75});
    CHECK(value_of({0x88, 0, 0, 0x06, 0xC0, 0, 0, 0, 0}) == BasicValue{-2.75});
}

TEST_CASE("INPUT# cuts reals towards zero, and refuses what is no integer") {
    CHECK(integer_of({0x80, 0, 0, 0, 0xB0, 0x82}) == -2);
    CHECK_THROWS_WITH(integer_of({0x80, 0, 0, 0, 0, 0xA1}), says("does not fit"));
    CHECK_THROWS_WITH(integer_of({0x88, 0, 0, 0xF8, 0x7F, 0, 0, 0, 0}), says("does not fit"));
    CHECK_THROWS_WITH(integer_of({0x00, 1, 'x'}),
                      "Data, byte 0: the count should be a number, but is the string \"x\"");
    CHECK_THROWS_WITH(integer_of({0x40, 0}),
                      "Data, byte 1: the file ends in the middle of the count");
}

TEST_CASE("Acorn Latin-1 has letters of its own") {
    CHECK(from_latin1(Bytes{'A', 0x81, 0x8C, 0x9A, 0xE9, 0x83}) == "AŴ…Œé\uFFFD");
    CHECK(to_latin1("AŴ…Œé→") == Bytes{'A', 0x81, 0x8C, 0x9A, 0xE9, '?'});
}

TEST_CASE("suffixes are taken off names") {
    CHECK(split_suffix("Sprites,FF9").type == FileType::sprite);
    CHECK(split_suffix("Sprites,fffff943-12345678").type == FileType::sprite);
    CHECK(split_suffix("starter,8000-8000").name == "starter");
    CHECK_FALSE(split_suffix("starter,8000-8000").type);
    CHECK(split_suffix("Bath,Wells").name == "Bath,Wells");
}

TEST_CASE("MapData is written as BASIC wrote it") {
    const Bytes bytes = sample("!Isles/MapData,436");
    CHECK(write_map_data(read_map_data(bytes, "MapData")) == bytes);
}

TEST_CASE("a count of zero is still followed by one entry") {
    Writer out;
    const auto print = [&](std::initializer_list<int> values) {
        for (const int value : values) {
            print_integer(out, value);
        }
    };
    print({1});
    print_string(out, "Atlantis");
    print({0, 99, 5, 64, 0, 98, 97, 10, 20, 1, 1});
    print_string(out, "Deep");
    print({4});

    const MapData data = read_map_data(out.take(), "MapData");
    const MapData::Territory& atlantis = data.territories.at(0);
    CHECK(atlantis.neighbours.empty());
    CHECK(atlantis.colour == mode13::Colour{5, 64});
    CHECK(atlantis.floods.empty());
    CHECK(atlantis.number.y == 20);
    CHECK(data.regions.at(0).bonus == 4);
    CHECK(data.unread_bytes == 0);
}

TEST_CASE("MapData that is cut short anywhere says where") {
    const Bytes whole = sample("!Isles/MapData,436");
    for (std::size_t size = 0; size < whole.size(); size += 7) {
        CHECK_THROWS_WITH(read_map_data({whole.data(), size}, "MapData"),
                          says("MapData, byte ") && says("the file ends"));
    }
}

TEST_CASE("a mode 13 sprite of any width is read back") {
    Grid<mode13::ScreenByte> pixels{{GENERATE(1, 2, 3, 4, 5), 2}};
    int next = 0;
    for (auto& pixel : pixels.cells()) {
        pixel = static_cast<mode13::ScreenByte>(next += 23);
    }
    const Bytes bytes = write_sprite_file("twelveletter", pixels);
    const SpriteFile file{bytes, "Sprites"};
    CHECK(file.names() == std::vector<std::string>{"twelveletter"});
    CHECK(to_screen_bytes(file.read(0)) == pixels);
}

TEST_CASE("damaged files are read or refused, and nothing worse") {
    const Bytes sprites = write_sprite_file("original", Grid<mode13::ScreenByte>{{9, 9}});
    const Bytes map_data = sample("!Twins/MapData");
    const auto survives = [](const auto& read) {
        try {
            read();
        } catch (const InputError& error) {
            RC_ASSERT(error.finding().where.starts_with("byte "));
        }
    };
    for_all([&] {
        survives([bytes = damaged(sprites, 56)] {
            const SpriteFile file{bytes, "Sprites"};
            for (std::size_t i = 0; i < file.names().size(); ++i) {
                to_image(file.read(i));
            }
        });
        survives([bytes = damaged(map_data, 400)] { read_map_data(bytes, "MapData"); });
    });
}
