// `convert` on real files, against what other programs made of them.

#include "formats/base/text.hpp"
#include "formats/modern/png.hpp"
#include "formats/volumes/host/folder.hpp"
#include "support/catch.hpp"
#include "support/shell.hpp"

#include <fmt/core.h>

using namespace coverdisc;
using namespace test;

namespace {

bool lacks_corpus() {
    return skip_unless(fs::exists(corpus_path("mac/text")), "the corpus");
}

std::string converted(const fs::path& file, const std::string& output) {
    const Console console;
    const Outcome outcome =
        console(fmt::format("coverdisc convert '{}' {}", file.string(), output));
    CHECK(outcome.err.empty());
    return read_text(console.scratch / output);
}

std::vector<std::string> lines_with_words(const std::string& text) {
    std::vector<std::string> lines;
    for (const std::string_view line : text::lines(text)) {
        if (!text::trim(line).empty()) {
            lines.emplace_back(text::trim(line));
        }
    }
    return lines;
}

} // namespace

TEST_CASE("real Mac pictures have the pixels that other readers find") {
    if (lacks_corpus()) {
        return;
    }
    const Console console;
    const auto rows = read_table(corpus_path("mac/pictures.tsv"));
    CHECK(rows.size() >= 19);
    for (const auto& row : rows) {
        INFO(row[0]);
        const Image image = read_png(to_bytes(converted(corpus_path("mac") / row[0], "a.png")), "");
        write_bytes(console.scratch / "rgba",
                    {reinterpret_cast<const std::uint8_t*>(image.cells().data()),
                     image.cells().size_bytes()});
        CHECK(console("sha256sum <rgba").out.substr(0, 64) == row[3]);
    }
}

TEST_CASE("real Mac text and MacWrite documents give the text that MacWrite does") {
    if (lacks_corpus()) {
        return;
    }
    const fs::path folder = corpus_path("mac/text");
    for (const std::string name : {"iconmaker-help", "system41-readme", "system608-readme"}) {
        CHECK(converted(folder / (name + ".text"), "a.txt") == read_text(folder / (name + ".txt")));
        CHECK(converted(folder / (name + ".txt"), "a.text") ==
              read_text(folder / (name + ".text")));
    }
    for (const std::string name :
         {"about-macwrite-v6", "ars-magna-v3", "memo-v3", "memo-v6", "rooms"}) {
        CHECK(converted(folder / (name + ".mcw"), "a.text") ==
              read_text(folder / (name + ".textonly")));
    }
    // The other reader prints the page's header first.
    const auto expected = lines_with_words(read_text(folder / "storm-v6.txt"));
    CHECK(lines_with_words(converted(folder / "storm-v6.mcw", "a.txt")) ==
          std::vector(expected.begin() + 1, expected.end()));
}

TEST_CASE("real BASIC data files come back from JSON, and real sprite files are known untyped") {
    if (lacks_corpus()) {
        return;
    }
    const Console console;
    for (const auto& item : fs::directory_iterator{corpus_path("riscos/basicdata")}) {
        INFO(item.path());
        write_bytes(console.scratch / "in", read_file(item.path()));
        CHECK(
            console(
                "rm -f a.json out; coverdisc convert in a.json && coverdisc convert a.json out && "
                "cmp in out && ! grep bytes a.json")
                .status == 0);
    }
    for (const auto& item : fs::directory_iterator{corpus_path("riscos/sprites")}) {
        INFO(item.path());
        write_bytes(console.scratch / "in", read_file(item.path()));
        CHECK(console("coverdisc convert in all/ --force").status == 0);
    }
}
