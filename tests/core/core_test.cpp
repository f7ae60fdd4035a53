#include "core/key.hpp"
#include "core/random.hpp"
#include "support/catch.hpp"

#include <array>
#include <map>

using namespace coverdisc;

TEST_CASE("the generator is SplitMix64") {
    // The reference implementation's first outputs for this seed.
    Random random{1234567};
    CHECK(random.next() == 6457827717110365317ULL);
    CHECK(random.next() == 3203168211198807973ULL);
    CHECK(random.next() == 9817491932198370423ULL);
}

TEST_CASE("a range is taken from the top bits") {
    // The three outputs above, as fractions of 2^64, are 0.350, 0.174 and 0.532.
    Random random{1234567};
    CHECK(random.below(1000) == 350);
    CHECK(random.below(100) == 17);
    CHECK(random.between(1, 6) == 4);
}

TEST_CASE("a shuffle gives every order equally often") {
    Random random{1};
    std::map<std::vector<int>, int> orders;
    for (int i = 0; i < 6000; ++i) {
        std::vector items{1, 2, 3};
        random.shuffle(items);
        ++orders[items];
    }
    CHECK(orders.size() == 6);
    for (const auto& order : orders) {
        CHECK(order.second == Approx(1000).margin(120));
    }
}

TEST_CASE("keys have names") {
    const std::string name = GENERATE("a", "A", "é", "+", "Space", "Return", "F12", "Ctrl+S",
                                      "Shift+Tab", "Ctrl+Shift+Up", "Ctrl++");
    CHECK(to_string(parse_key(name).value()) == name);
}

TEST_CASE("key names are forgiving") {
    CHECK(parse_key("ctrl+s") == Key::with_ctrl('s'));
    CHECK(parse_key("ENTER") == Key{KeyCode::enter});
    CHECK(parse_key("Shift+a") == Key::typing('A'));
    CHECK_FALSE(parse_key("Ctrl+"));
    CHECK_FALSE(parse_key("F13"));
}
