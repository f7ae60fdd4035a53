#include "formats/riscos/sprite_colours.hpp"
#include "shell/viewer/magnifier.hpp"
#include "shell/viewer/program.hpp"
#include "support/catch.hpp"
#include "support/mac_containers.hpp"
#include "support/shell.hpp"
#include "support/user.hpp"
#include "support/volumes.hpp"

using namespace coverdisc;
using namespace test;
using shell::Picture;
using shell::Viewable;

namespace {

Image every_colour(Size size) {
    Grid<mode13::ScreenByte> bytes{size};
    for_each_point(bytes.bounds(),
                   [&](Point p) { bytes[p] = static_cast<mode13::ScreenByte>(p.x * 7 + p.y); });
    return riscos::to_image(bytes);
}

Viewable::NamedPicture picture(const std::string& name, Size size, Size dots = {45, 45}) {
    return {name, [=] { return Picture{every_colour(size), dots}; }};
}

Point view_of(const User& user) {
    return {user.state()["view"]["x"], user.state()["view"]["y"]};
}

} // namespace

TEST_CASE("a sprite is shown pixel for pixel, and a whole screen with nothing round it") {
    const Size size = GENERATE(Size{100, 60}, Size{320, 256});
    const User user{make_viewer(Viewable{"Sprites", false, {picture("a", size)}}, {})};
    const Image screen = user.screen();
    const Point corner = view_of(user);
    Image shown{size};
    for_each_point(shown.bounds(), [&](Point p) { shown[p] = screen[p + corner]; });
    CHECK(shown == every_colour(size));
}

TEST_CASE("tall pixels keep their shape, and a sprite that cannot be read does not stop the rest") {
    const auto odd = []() -> Picture { throw InputError("f", "", "its mode is odd"); };
    User user{make_viewer(
        Viewable{"Sprites",
                 false,
                 {picture("a", {8, 8}, {90, 45}), {"b", odd}, picture("c", {999, 999})}},
        {})};
    CHECK(user.screen()[view_of(user) + Point{3, 15}] == every_colour({8, 8})[{3, 7}]);
    user.does("key Right");
    CHECK_THAT(user.state()["text"].dump(), says("its mode is odd"));
    user.does("key n");
    CHECK(user.state()["picture"]["zoom"] == "1:4");
    user.does("key +; key +; key +; key Home; key Down");
    CHECK(user.state()["picture"] == nlohmann::json{{"name", "c"}, {"zoom", "1:1"}});
    const Point before = view_of(user);
    user.does("drag 200 200 150 100");
    CHECK(view_of(user) == before - Point{50, 100});
}

TEST_CASE("a magnifier averages what it merges, over its background") {
    Image image{{200, 2}};
    image[{0, 0}] = image[{1, 1}] = {200, 0, 0, 255};
    shell::Magnifier magnifier{{image, {45, 45}}, {0, 0, 100}};
    magnifier.zoom(-1);
    CHECK(magnifier.view({0, 0, 1, 1})[{0, 0}] == Rgba{100, 0, 50, 255});
    magnifier.zoom(1);
    CHECK(magnifier.view({1, 0, 1, 1})[{0, 0}] == Rgba{0, 0, 100, 255});
}

TEST_CASE("text is shown on its own machine, and scrolls to its end") {
    const Console console;
    std::string lines;
    for (int line = 1; line <= 100; ++line) {
        lines += "Line " + std::to_string(line) + '\n';
    }
    write_text(console.scratch / "Help,fff", "\x8C" + lines);
    write_text(console.scratch / "help.bin", mac_binary({"Read Me", "\xC9" + lines}));
    const auto [file, width] =
        GENERATE(table<std::string, int>({{"Help,fff", 320}, {"help.bin", 512}}));
    CHECK(console.play(file, "shot a.png")["text"][0] == "…Line 1");
    CHECK(read_text(console.scratch / "a.png").substr(16, 4) == big(width, 4));
    CHECK(console.play(file, "key End")["text"].back() == "Line 100");
}
