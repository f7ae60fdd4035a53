#include "formats/volumes/host/folder.hpp"
#include "fuzz/seeds.hpp"
#include "support/catch.hpp"
#include "support/shell.hpp"

using namespace coverdisc;
using namespace test;

TEST_CASE("every fuzz target takes some sample, and so reaches its parser") {
    if (skip_unless(is_installed("genisoimage") && is_installed("binhex"),
                    "the makers of samples")) {
        return;
    }
    const Console console;
    REQUIRE(console("\"$SOURCE/tests/fuzz/make-samples.sh\" samples").status == 0);
    const auto seeds = fuzz::find_seeds({console.scratch / "samples"});
    for (const fuzz::Target& target : fuzz::all_targets()) {
        INFO(target.name);
        CHECK(seeds.contains(std::string{target.name}));
    }
}

TEST_CASE("inputs that once broke a parser are taken or refused") {
    int count = 0;
    for (const auto& folder : fs::directory_iterator{source_path("tests/fuzz/inputs")}) {
        const fuzz::Targets& all = fuzz::all_targets();
        const auto target =
            std::ranges::find(all, folder.path().filename().string(), &fuzz::Target::name);
        REQUIRE(target != all.end());
        for (const auto& file : fs::directory_iterator{folder}) {
            INFO(file.path());
            CHECK_NOTHROW(target->takes(read_file(file.path())));
            ++count;
        }
    }
    CHECK(count > 0);
}
