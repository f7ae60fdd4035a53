#include "acorn/screen.hpp"

#include "roms-free/roms.hpp"
#include "support/catch.hpp"

#include <algorithm>
#include <set>

using namespace coverdisc;
using namespace acorn;

namespace {

constexpr Colour red{3, 0};

long count(const Screen& screen, Colour colour) {
    return std::ranges::count(screen.memory().cells(), to_byte(colour));
}

} // namespace

TEST_CASE("OS units run from the bottom left, four to a pixel") {
    CHECK(to_pixel({0, 0}) == Point{0, 255});
    CHECK(to_pixel({1279, 1023}) == Point{319, 0});
    CHECK(to_pixel({-1, -1}) == Point{-1, 256});
    CHECK_FALSE(Screen{}.point({1280, 0}));
}

TEST_CASE("both corners of a rectangle are drawn") {
    Screen screen;
    screen.rectangle_fill({100, 100}, {108, 108});
    CHECK(count(screen, mode13::white) == 9);
}

TEST_CASE("FILL is held in by a diagonal line, and by the graphics window") {
    Screen screen;
    for (int i = 0; i < 4; ++i) {
        screen.plot_point({4 * i, 4 * (3 - i)});
    }
    screen.gcol(red);
    screen.fill({0, 0});
    CHECK(count(screen, red) == 6);

    screen.graphics_window({400, 400}, {436, 436});
    screen.fill({420, 420});
    CHECK(count(screen, red) == 106);
}

TEST_CASE("FILL does nothing unless the tint matches too") {
    Screen screen;
    screen.gcol({128, 64});
    screen.gcol(red);
    screen.fill({0, 0});
    CHECK(count(screen, red) == 0);
}

TEST_CASE("VDU 5 text hangs from the cursor, and leaves its background alone") {
    Font font{};
    font['A'].fill(0xFF);
    Screen screen{font};
    screen.move({400, 400});
    screen.print("A A");
    CHECK(count(screen, mode13::white) == 128);
    CHECK(screen.memory()[{100, 155}] == to_byte(mode13::white));
    CHECK(screen.memory()[{107, 162}] == to_byte(mode13::white));
    CHECK(screen.memory()[{108, 155}] == to_byte(mode13::black));
    CHECK(screen.memory()[{116, 155}] == to_byte(mode13::white));
}

TEST_CASE("the font covers Acorn Latin-1, with the system font's metrics") {
    const ArtSheet sheet = roms::art("acorn/system-font.txt");
    CHECK(sheet.size() == 224);
    CHECK(std::ranges::all_of(sheet, [](const auto& g) { return g.second.size() == Size{8, 8}; }));

    const Font& font = system_font();
    CHECK(std::set(font.begin() + '!', font.begin() + '~' + 1).size() == 94);
    for (int code = '!'; code < 256; ++code) {
        CHECK((font[code] != Glyph{}) == (code != 0xA0));
    }
    for (const char c : std::string_view{"0123456789ABCDEFHMWZ"}) {
        CHECK(font[c][0] != 0);
        CHECK(font[c][6] != 0);
        CHECK(font[c][7] == 0);
    }
    CHECK(code_for(U'→') == code_for(U'\n'));
}
