#include "mapmaker/demo/program.hpp"
#include "support/catch.hpp"

#include <algorithm>

using namespace coverdisc;

TEST_CASE("the key for full screen works while a Mac dialogue box or menu is open") {
    const auto demo = mapmaker::make_mac_demo({{.seed = 1}});
    demo->step(event::Started{});
    const Image closed = demo->picture();
    demo->step(event::KeyPressed{GENERATE(Key::with_ctrl('t'), Key{KeyCode::f10})});
    const Image open = demo->picture();
    REQUIRE((open != closed));

    const Effects effects = demo->step(event::KeyPressed{{KeyCode::f11}});
    CHECK(std::ranges::count_if(effects, [](const Effect& effect) {
              return std::holds_alternative<effect::ToggleFullScreen>(effect);
          }) == 1);
    CHECK((demo->picture() == open));
}
