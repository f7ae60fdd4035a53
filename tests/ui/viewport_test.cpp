#include "support/catch.hpp"
#include "ui/viewport.hpp"

using namespace coverdisc;

TEST_CASE("a viewport centres what fits, and scrolls what does not as far as its edges") {
    ui::Viewport view;
    view.lay_out({10, 20, 100, 50}, {40, 200});
    CHECK(view.origin() == Point{40, 20});
    CHECK(view.can_scroll({0, 1}));
    CHECK_FALSE(view.can_scroll({0, -1}));
    CHECK_FALSE(view.can_scroll({1, 0}));

    view.scroll({500, 500});
    CHECK(view.window() == Rect{-30, 150, 100, 50});
    view.reveal({0, 100, 10, 10});
    CHECK(view.window().y == 100);
    view.reveal({0, 145, 10, 10});
    CHECK(view.window().y == 105);
    view.align({0, 60}, {10, 30});
    CHECK(view.origin() == Point{40, -30});

    view.lay_out({10, 20, 100, 180}, {40, 200});
    CHECK(view.right_bar(8, 40, 4).value == 20);
}
