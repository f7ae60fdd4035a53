#include "support/catch.hpp"
#include "support/shell.hpp"

#include <nlohmann/json.hpp>

using namespace coverdisc;
using namespace test;

namespace {

const std::string simulate = "coverdisc simulate \"$SOURCE/tests/data/maps/!Raised\" --seed 1 ";

} // namespace

TEST_CASE_METHOD(Console, "the example bot beats a random player") {
    const Outcome outcome =
        run(scratch,
            simulate + "--games 6 --json --players 'exec:python3 $SOURCE/examples/bot.py,random'");
    REQUIRE(outcome.err.empty());
    CHECK(nlohmann::json::parse(outcome.out)["wins"][0] >= 5);
}

TEST_CASE_METHOD(Console, "even a bot with a memory gives one result for any number of jobs") {
    // It takes the first legal move, except that every third answer is the last.
    write_text(scratch / "fickle.py", R"(import json, sys
for count, line in enumerate(sys.stdin):
    last = line.count('"do"') - 1
    print(json.dumps({"choice": last if count % 3 == 0 else 0}), flush=True)
)");
    const std::string games =
        simulate + "--games 21 --json --players 'exec:python3 fickle.py,easy'";
    const Outcome alone = run(scratch, games + " --jobs 1");
    CHECK(nlohmann::json::parse(alone.out)["games"] == 21);
    CHECK(run(scratch, games + " --jobs 3").out == alone.out);
}

TEST_CASE_METHOD(Console, "a timeout must be some number of seconds") {
    const std::string timeout = GENERATE("0", "-1", "soon", "2s", "nan", "''");
    CHECK(run(scratch, simulate + "--bot-timeout " + timeout).status == 2);
}

TEST_CASE_METHOD(Console, "a bot that fails ends the run, and is named") {
    const std::string bot = GENERATE("exec:true", "exec:no-such-program", "exec:echo nonsense",
                                     "exec:sleep 600", "exec:yes");
    const Outcome outcome = run(
        scratch, simulate + "--games 40 --jobs 2 --bot-timeout 0.05 --players 'easy," + bot + "'");
    CHECK(outcome.status == 1);
    CHECK(outcome.out.empty());
    CHECK_THAT(outcome.err, says(bot));
}

TEST_CASE_METHOD(Console, "bots and their children end with the program, however it ends") {
    // The bot's child holds the pipe to `cat` open, so the line finishes only when it has gone.
    const std::string signal = GENERATE("TERM", "KILL");
    write_text(scratch / "bot", "trap '' INT TERM HUP\n(sleep 60; echo survived >&2) &\nkill -s " +
                                    signal + " \"$1\"\nwait\n");
    const Outcome outcome =
        run(scratch, "(" + simulate + "--players 'exec:sh bot $PPID,easy'; echo $?) 2>&1 | cat");
    CHECK_THAT(outcome.out, says(signal == "TERM" ? "143" : "137") && !says("survived"));
}
