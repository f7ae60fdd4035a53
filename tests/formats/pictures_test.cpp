// Pictures are read as the values that they store.

#include "formats/modern/picture.hpp"
#include "formats/riscos/sprite_colours.hpp"
#include "formats/volumes/host/folder.hpp"
#include "support/catch.hpp"
#include "support/volumes.hpp"

using namespace coverdisc;
using namespace test;

namespace {

Bytes picture_file(const std::string& name) {
    return read_file(source_path("tests/data/pictures") / name);
}

Image picture_named(const std::string& name) {
    return read_picture(picture_file(name), name);
}

/// 8 by 3, and each colour's blue is its number.
Bytes packed_bmp(int bits, const Bytes& runs) {
    std::string palette;
    for (int colour = 0; colour < 1 << bits; ++colour) {
        palette += little(colour, 4);
    }
    return to_bytes(field("BM", 10) + little(54 + palette.size(), 4) + little(40, 4) +
                    little(8, 4) + little(3, 4) + little(1, 2) + little(bits, 2) +
                    field(little(bits == 8 ? 1 : 2, 4), 24) + palette + to_string(runs));
}

/// Row by row from the top, as one digit each.
std::string colour_numbers(const Image& image) {
    std::string digits;
    for (const Rgba colour : image.cells()) {
        digits += static_cast<char>('0' + colour.blue);
    }
    return digits;
}

} // namespace

TEST_CASE("a PNG's colours are not changed by its depth or its gamma") {
    CHECK(picture_named("board16.png") == picture_named("board8.png"));
    CHECK(picture_named("grid-gamma18.png") == picture_named("grid-plain.png"));
}

TEST_CASE("a BMP may have runs, literal pixels and skips, in 8 bits or in 4") {
    const Bytes eight{2, 4, 0, 3, 1, 2, 3, 0, 0, 2, 1, 1, 2, 7, 0, 0, 9, 5, 0, 1};
    CHECK(colour_numbers(read_picture(packed_bmp(8, eight), "it")) == "55555555"
                                                                      "00000077"
                                                                      "44123000");
    const Bytes four{3, 0x12, 0, 5, 0x34, 0x56, 0x70, 0, 0, 0, 4, 0x89, 0, 1};
    CHECK(colour_numbers(read_picture(packed_bmp(4, four), "it")) == "00000000"
                                                                     "89890000"
                                                                     "12134567");
    CHECK_THROWS_WITH(read_picture(packed_bmp(8, {8, 1, 0, 0}), "it"),
                      says("ends before the last row"));

    const Image image = picture_named("rle8.bmp");
    REQUIRE(image.size() == Size{8, 2});
    CHECK(image[{0, 0}] == Rgba{0x28, 0x50, 0xA0, 255});
    CHECK(image[{7, 1}] == Rgba{0x14, 0x28, 0x50, 255});
}

TEST_CASE("only a sprite in a numbered mode may have a palette of four bits to a gun") {
    std::string file = to_string(picture_file("grey,ff9"));
    const auto second_pixel = [&] {
        return to_image(riscos::SpriteFile{bytes_of(file), "it"}.read(0))[{1, 0}];
    };
    CHECK(second_pixel() == Rgba{0x80, 0x80, 0xC0, 255});
    put(file, 52, little(18, 4));
    CHECK(second_pixel() == Rgba{0x88, 0x88, 0xCC, 255});
}
