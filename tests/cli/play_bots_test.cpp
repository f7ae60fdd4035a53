// Outside bots at the table. Their protocol is tested with `simulate`.

#include "formats/base/findings.hpp"
#include "risk/program.hpp"
#include "support/catch.hpp"
#include "support/maps.hpp"
#include "support/shell.hpp"
#include "support/user.hpp"

#include <algorithm>
#include <thread>

using namespace coverdisc;
using namespace test;

namespace {

/// Takes the first legal move each time, and leaves a line in `started` whenever it starts.
struct BotConsole : Console {
    BotConsole() {
        write_text(scratch / "first.sh", "echo $$ >>started\n"
                                         "while read -r line; do echo '{\"choice\": 0}'; done\n");
    }

    std::size_t starts() const {
        return fs::exists(scratch / "started")
                   ? std::ranges::count(read_text(scratch / "started"), '\n')
                   : 0;
    }
};

} // namespace

TEST_CASE_METHOD(BotConsole, "each bot has one process, which ends with the program") {
    const auto state = play("world --seed 1 --players 'exec:sh first.sh,easy,exec:sh first.sh'",
                            "key f\nwait 500");
    CHECK(state["round"] > 1);
    CHECK(state["players"][0]["kind"] == "exec:sh first.sh");
    CHECK(starts() == 2);
    CHECK((*this)("for pid in $(cat started); do grep -s '^State:.[RS]' /proc/$pid/status; done")
              .out.empty());
}

TEST_CASE("the example bot plays a whole game on the screen") {
    if (skip_unless(is_installed("python3"), "python3")) {
        return;
    }
    const auto state = Console{}.play("world --seed 1 --rules board,goal=missions,start=chosen "
                                      "--players \"exec:python3 '$SOURCE/examples/bot.py',easy\"",
                                      "wait 2000\nkey Space\nwait 100000");
    CHECK(state["phase"] == "over");
}

TEST_CASE("a bot that fails at the table ends the run, and is named") {
    const auto [command, fault] = GENERATE(table<std::string, std::string>({
        {"read x; echo nonsense; cat", "illegal"},
        {"read x; head -c 100000 /dev/zero; cat", "too long"},
        {"sleep 60", "within 0.2 s"},
        {"true", "without answering"},
    }));
    const std::string timeout = fault == "within 0.2 s" ? " --bot-timeout 0.2" : "";
    const Outcome outcome = Console{}(
        "echo wait 100 | coverdisc world --headless --script - --players 'exec:" + command +
        ",easy'" + timeout);
    CHECK(outcome.status == 1);
    CHECK_THAT(outcome.err, says("exec:" + command) && says(fault));
}

TEST_CASE_METHOD(BotConsole, "a saved game starts a bot only if this run names it too") {
    const std::string players = " --players 'exec:sh first.sh,easy'";
    const auto saved = play("world --seed 1" + players, "wait 100\nkey Ctrl+S");
    REQUIRE(starts() == 1);

    // Nothing moves until the news has been read.
    CHECK(play("world --continue", "wait 300")["territories"] == saved["territories"]);
    const auto told = play("world --continue", "key Return\nwait 300\nkey Ctrl+S");
    CHECK(told["players"][0]["kind"] == "normal");
    CHECK(told["territories"] != saved["territories"]);
    play("world --players human,human",
         "key Ctrl+O\nkey Return\nkey Return\nwait 300\nkey Ctrl+N\nkey Return\nwait 300");
    play("world --continue --players 'exec:sh first.sh other,easy'", "key Return\nwait 300");
    CHECK(starts() == 1);
    CHECK(play("world --continue" + players, "wait 300")["players"][0]["kind"] ==
          "exec:sh first.sh");
    CHECK(starts() == 2);
}

TEST_CASE("the screen answers while a bot thinks, and a stale answer is ignored") {
    const Scratch scratch;
    const std::string go = (scratch / "go").string();
    const std::string bot =
        "exec:read x; until [ -e '" + go + "' ]; do sleep 0.01; done; echo nonsense; cat";
    User user{risk::make_program(sample_map("world"),
                                 {.seats = {{bot}, risk::seats::human}, .autosave = false})};
    user.does("wait 100; key Tab");
    CHECK(user.state()["pointed"] == 1);

    const bool starts_another_game = GENERATE(false, true);
    user.does(starts_another_game ? "key Ctrl+N; key 1; key Return; key F10" : "");
    write_text(go, "");
    const auto hear_it_out = [&] {
        while (user.driver().frames_until_due()) {
            user.does("wait 1");
            std::this_thread::yield();
        }
    };
    if (starts_another_game) {
        CHECK_NOTHROW(hear_it_out());
    } else {
        CHECK_THROWS_AS(hear_it_out(), InputError);
    }
}
