// The same drawing, here and in Matrix Brandy's mode 13.

#include "acorn/screen.hpp"
#include "core/random.hpp"
#include "formats/modern/png.hpp"
#include "formats/volumes/host/folder.hpp"
#include "support/catch.hpp"
#include "support/maps.hpp"
#include "support/shell.hpp"

#include <fmt/core.h>

using namespace coverdisc;
using namespace acorn;
using namespace test;

namespace {

/// Makes each call on our screen, and adds the same statement to a BASIC program.
class Twins {
public:
    void gcol(Colour c) {
        screen_.gcol(c);
        program_ += fmt::format("GCOL {} TINT {}\n", c.colour, c.tint);
    }
    void rectangle_fill(OsPoint a, OsPoint b) {
        screen_.rectangle_fill(a, b);
        program_ += fmt::format("MOVE {},{}:PLOT &65,{},{}\n", a.x, a.y, b.x, b.y);
    }
    void fill(OsPoint at) {
        screen_.fill(at);
        program_ += fmt::format("FILL {},{}\n", at.x, at.y);
    }

    /// Brandy has no sprites, so BASIC reads the file and plots it a point at a time.
    void plot_map(const fs::path& sprites, const Pixels& picture, OsPoint at) {
        screen_.plot_sprite(picture, at);
        fs::copy_file(sprites, scratch_ / "sprites");
        program_ += fmt::format(R"(F%=OPENIN("sprites"):DIM B% EXT#F%
FOR I%=0 TO EXT#F%-1:B%?I%=BGET#F%:NEXT:CLOSE#F%
S%=B%+B%!4-4:R%=4*(S%!16+1):H%=S%!20+1:L%=S%!24/8:W%=R%-L%-(31-S%!28)/8
FOR Y%=0 TO H%-1:FOR X%=0 TO W%-1
P%=?(S%+S%!32+Y%*R%+L%+X%)
C%=(P%>>2 AND 1)+(P%>>3 AND 2)+(P%>>3 AND 12)+(P%<<1 AND 16)+(P%>>2 AND 32)
GCOL C% TINT (P% AND 3)*64:POINT {}+4*X%,{}+4*(H%-1-Y%)
NEXT:NEXT
)",
                                at.x, at.y);
    }

    void print(OsPoint at, const std::string& text) {
        screen_.move(at);
        screen_.print(text);
        for (const char c : text) {
            program_ += fmt::format("VDU 23,{}", int{c});
            for (const int row : system_font()[c]) {
                program_ += fmt::format(",{}", row);
            }
            program_ += '\n';
        }
        program_ += fmt::format("VDU 5:MOVE {},{}:PRINT \"{}\";\n", at.x, at.y, text);
    }

    int pixels_that_differ() const {
        write_text(scratch_ / "prog", "MODE 13:OFF\n" + program_ + "*ScreenSave x.bmp\nQUIT\n");
        REQUIRE(run(scratch_, "SDL_VIDEODRIVER=dummy timeout 120 brandy -quit prog && "
                              "convert x.bmp PNG24:x.png")
                    .status == 0);
        const Image theirs = read_png(read_file(scratch_ / "x.png"), "x.png");
        const Image ours = screen_.picture();
        REQUIRE(theirs.size() == Size{640, 512});
        int count = 0;
        for_each_point(ours.bounds(), [&](Point p) { count += ours[p] == theirs[p * 2] ? 0 : 1; });
        return count;
    }

private:
    Scratch scratch_;
    Screen screen_;
    std::string program_;
};

bool lacks_brandy() {
    return skip_unless(is_installed("brandy") && is_installed("convert"), "brandy and ImageMagick");
}

} // namespace

TEST_CASE("all 256 colours are Brandy's") {
    if (lacks_brandy()) {
        return;
    }
    Twins twins;
    for_each_point({0, 0, 64, 4}, [&](Point p) {
        twins.gcol({p.x, p.y * 64});
        twins.rectangle_fill({p.x * 20 + 1, p.y * 250 + 2}, {p.x * 20 + 14, p.y * 250 + 243});
    });
    CHECK(twins.pixels_that_differ() == 0);
}

TEST_CASE("a map is plotted, flooded and numbered as in Brandy") {
    if (lacks_brandy()) {
        return;
    }
    const auto [name, sprites] = GENERATE(table<std::string, std::string>({
        {"Isles", "tests/data/maps/!Isles/Sprites,ff9"},
        {"Raised", "tests/data/maps/!Raised/Sprites,ff9"},
        {"world", "roms-free/maps/!World/Sprites,ff9"},
    }));
    const risk::Map map = sample_map(name);
    Twins twins;
    twins.plot_map(source_path(sprites), map.picture, map.placement.origin);
    Random random{1};
    for (const auto& territory : map.data.territories) {
        twins.gcol(mode13::black);
        twins.print({territory.number.x, territory.number.y}, std::to_string(random.below(100)));
        twins.gcol({128 + territory.colour.colour, territory.colour.tint});
        twins.gcol({random.below(64), random.below(256)});
        for (const auto& flood : territory.floods) {
            twins.fill({flood.x, flood.y});
        }
    }
    CHECK(twins.pixels_that_differ() == 0);
}
