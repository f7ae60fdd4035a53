// A map that coverdisc has made, read by BASIC in the way that !Risk's notes for map makers give.

#include "formats/modern/png.hpp"
#include "formats/volumes/host/folder.hpp"
#include "support/catch.hpp"
#include "support/making.hpp"
#include "support/shell.hpp"

#include <fmt/format.h>

using namespace coverdisc;
using namespace test;

namespace {

// The arrays have the original's sizes, so going beyond one is an error.
constexpr const char* loader = R"(ON ERROR QUIT 3
DIM name$(50),info%(20,50),col%(50),tint%(50),flood%(50),fx%(6,50),fy%(6,50),nx%(50),ny%(50)
DIM region%(10),region$(10),bonus%(10)
X=OPENUP("data")
INPUT#X,territories%
FOR i%=1 TO territories%
INPUT#X,name$(i%),info%(0,i%)
FOR j%=1 TO info%(0,i%):INPUT#X,info%(j%,i%):NEXT
INPUT#X,col%(i%),tint%(i%)
INPUT#X,flood%(i%)
FOR j%=1 TO flood%(i%):INPUT#X,fx%(j%,i%),fy%(j%,i%):NEXT
INPUT#X,nx%(i%),ny%(i%)
NEXT
INPUT#X,regions%
FOR i%=1 TO regions%:INPUT#X,region%(i%),region$(i%),bonus%(i%):NEXT
IF NOT EOF#X THEN QUIT 4
CLOSE#X
Y=OPENOUT("read")
FOR i%=1 TO territories%
L$=name$(i%)
FOR j%=1 TO info%(0,i%):L$+=" "+STR$(info%(j%,i%)):NEXT
L$+=" / "+STR$(col%(i%))+" "+STR$(tint%(i%))
FOR j%=1 TO flood%(i%):L$+=" "+STR$(fx%(j%,i%))+","+STR$(fy%(j%,i%)):NEXT
BPUT#Y,L$+" / "+STR$(nx%(i%))+","+STR$(ny%(i%))
NEXT
FOR i%=1 TO regions%:BPUT#Y,STR$(region%(i%))+" "+region$(i%)+" "+STR$(bonus%(i%)):NEXT
CLOSE#Y
QUIT
)";

} // namespace

TEST_CASE("BASIC reads a made map value for value") {
    if (skip_unless(is_installed("brandy"), "brandy")) {
        return;
    }
    const Console console;
    // As many territories as the original takes, one of them in as many sections.
    Image image{{170, 100}};
    for_each_point({0, 0, 10, 5}, [&](Point p) {
        fill(image, Rect::at(p * 16, {16, 16}), 0x200000 + p.x * 0x1400 + p.y * 40);
    });
    for (int island = 0; island < 5; ++island) {
        fill(image, {20 * island + 5, 90, 5, 5}, 0x200000);
    }
    write_bytes(console.scratch / "map.png", write_png(image));
    write_text(console.scratch / "prog", loader);
    REQUIRE(console("coverdisc convert map.png Map --as risk-map && cp Map/MapData,436 data && "
                    "SDL_VIDEODRIVER=dummy timeout 120 brandy -quit prog")
                .status == 0);

    const riscos::MapData data = risk::load_map(open_folder(console.scratch / "Map")).data;
    REQUIRE(data.territories.size() == 50);
    REQUIRE(data.territories[0].floods.size() == 6);
    std::string expected;
    for (const auto& t : data.territories) {
        expected += fmt::format("{} {} / {} {}", t.name, fmt::join(t.neighbours, " "),
                                t.colour.colour, t.colour.tint);
        for (const auto& flood : t.floods) {
            expected += fmt::format(" {},{}", flood.x, flood.y);
        }
        expected += fmt::format(" / {},{}\n", t.number.x, t.number.y);
    }
    for (const auto& region : data.regions) {
        expected += fmt::format("{} {} {}\n", region.last, region.name, region.bonus);
    }
    CHECK(read_text(console.scratch / "read") == expected);
}
