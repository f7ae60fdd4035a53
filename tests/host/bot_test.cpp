#include "host/posix/bot.hpp"
#include "support/catch.hpp"

#include <thread>

using namespace coverdisc;
using namespace test;
using namespace std::chrono_literals;

namespace {

host::Bot start(const std::string& command, host::Bot::Seconds timeout = 60s) {
    return {risk::Seat{"exec:" + command}, timeout};
}

std::string converse(host::Bot& bot, const std::string& request) {
    bot.ask(request);
    return bot.wait();
}

} // namespace

TEST_CASE("a bot answers each line with a line") {
    host::Bot bot = start(R"(while read -r line; do printf '%s' "${#line}"; echo ' long'; done)");
    CHECK(converse(bot, "four") == "4 long");
    CHECK(converse(bot, std::string(100'000, 'x')) == "100000 long");
}

TEST_CASE("a bot can be polled") {
    host::Bot bot = start("cat");
    bot.ask("hello");
    std::optional<std::string> answer;
    while (!answer) {
        std::this_thread::yield();
        answer = bot.poll();
    }
    CHECK(answer == "hello");

    host::Bot silent = start("cat >/dev/null");
    silent.ask("hello");
    CHECK(silent.poll() == std::nullopt);
}

TEST_CASE("a bot that misbehaves is named, with its fault") {
    const auto [command, fault] = GENERATE(table<std::string, std::string>({
        {"exit 3", "ended without answering"},
        {"printf half", "ended without answering"},
        {"cat /dev/zero", "too long"},
        {R"(read -r line; printf 'one\ntwo\n')", "more than one line"},
    }));
    host::Bot bot = start(command);
    CHECK_THROWS_WITH(converse(bot, "hello"), says("exec:" + command) && says(fault));
}

TEST_CASE("a bot that never reads cannot block the program") {
    const std::string more_than_a_pipe_holds(4'000'000, 'x');
    host::Bot late = start("sleep 600", 20ms);
    CHECK_THROWS_WITH(converse(late, more_than_a_pipe_holds), says("within 0.02 s"));
    host::Bot hasty = start("echo answer");
    CHECK_THROWS_WITH(converse(hasty, more_than_a_pipe_holds), says("without reading"));
}
