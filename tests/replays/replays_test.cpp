// Plays back each recording in this folder, and compares what it writes with the files beside it.
// After a deliberate change, run with COVERDISC_ACCEPT=1, and look at the new pictures.

#include "formats/base/text.hpp"
#include "formats/modern/png.hpp"
#include "formats/volumes/host/folder.hpp"
#include "support/catch.hpp"
#include "support/shell.hpp"

#include <cstdlib>

using namespace coverdisc;
using namespace test;

namespace {

bool is_same(const fs::path& a, const fs::path& b) {
    if (a.extension() == ".png") {
        return read_png(read_file(a), a.string()) == read_png(read_file(b), b.string());
    }
    return read_file(a) == read_file(b);
}

/// A script's first line is a comment that gives the command to play it with.
void replay(const fs::path& script) {
    const Scratch scratch;
    const std::string text = read_text(script);
    const std::string command{text::lines(text).at(0).substr(2)};
    const Outcome outcome =
        run(scratch, command + " --headless --script '" + script.string() + "'");
    INFO(script << outcome.err);
    REQUIRE(outcome.status == 0);

    int compared = 0;
    for (const auto& item : fs::directory_iterator{scratch.path()}) {
        if (!item.is_regular_file()) {
            continue;
        }
        const fs::path expected = script.parent_path() / item.path().filename();
        if (std::getenv("COVERDISC_ACCEPT") != nullptr) {
            fs::copy_file(item.path(), expected, fs::copy_options::overwrite_existing);
        }
        INFO(expected);
        CHECK(is_same(item.path(), expected));
        ++compared;
    }
    CHECK(compared > 0);
}

} // namespace

TEST_CASE("recordings give the same screens as when they were made") {
    int played = 0;
    for (const auto& item : fs::recursive_directory_iterator{source_path("tests/replays")}) {
        if (item.path().extension() == ".script") {
            replay(item.path());
            ++played;
        }
    }
    CHECK(played >= 3);
}
