#include "palettes/mode13.hpp"

#include "acorn/colours.hpp"
#include "palettes/wimp.hpp"
#include "support/catch.hpp"

using namespace coverdisc;
using namespace mode13;

TEST_CASE("known colours have the machine's screen bytes and RGB") {
    const auto [colour, byte, rgb] = GENERATE(table<Colour, int, std::uint32_t>({
        {{61, 192}, 0xEF, 0x77FFFF},
        {{63, 192}, 0xFF, 0xFFFFFF},
        {{42, 192}, 0xD3, 0xBBBBBB},
        {{3, 0}, 0x14, 0xCC0000},
        {{12, 0}, 0x60, 0x00CC00},
        {{48, 0}, 0x88, 0x0000CC},
    }));
    CHECK(static_cast<int>(to_byte(colour)) == byte);
    CHECK(to_rgb(colour) == Rgb::from_hex(rgb));
}

TEST_CASE("every screen byte is one colour and tint, and its own nearest colour") {
    for (int value = 0; value < 256; ++value) {
        const auto byte = static_cast<ScreenByte>(value);
        CHECK(to_byte(to_colour(byte)) == byte);
        CHECK(to_byte(nearest(to_rgb(byte))) == byte);
    }
}

TEST_CASE("the nearest colour is the one that a search of all 256 finds") {
    for (std::uint32_t hex = 0; hex <= 0xFFFFFF; hex += 4999) {
        const Rgb wanted = Rgb::from_hex(hex);
        const auto distance = [&](int byte) {
            const Rgb c = to_rgb(static_cast<ScreenByte>(byte));
            const auto square = [](int n) { return n * n; };
            return 2 * square(c.red - wanted.red) + 4 * square(c.green - wanted.green) +
                   square(c.blue - wanted.blue);
        };
        int best = 0;
        for (int byte = 1; byte < 256; ++byte) {
            best = distance(byte) < distance(best) ? byte : best;
        }
        REQUIRE(to_byte(nearest(wanted)) == static_cast<ScreenByte>(best));
    }
}

TEST_CASE("only six bits of a colour and two of a tint count") {
    CHECK(to_byte({64 + 61, 255}) == to_byte({61, 192}));
    CHECK(to_byte({-1, 63}) == to_byte({63, 0}));
}

TEST_CASE("the desktop's greys are exact, and its cream is the nearest") {
    using namespace acorn::colours;
    CHECK(to_rgb(pale_grey) == wimp::palette[1]);
    CHECK(to_rgb(light_grey) == wimp::palette[2]);
    CHECK(to_rgb(mid_grey) == wimp::palette[3]);
    CHECK(to_rgb(dark_grey) == wimp::palette[4]);
    CHECK(cream == nearest(wimp::palette[12]));
}
