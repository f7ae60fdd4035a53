// Real files, against tables made by other tools.

#include "formats/riscos/basic_data.hpp"
#include "formats/riscos/sprite_colours.hpp"
#include "formats/volumes/host/folder.hpp"
#include "support/catch.hpp"
#include "support/shell.hpp"

#include <nlohmann/json.hpp>

#include <map>

using namespace coverdisc;
using namespace test;

TEST_CASE("real sprites have the pixels that other readers find") {
    if (skip_unless(fs::exists(corpus_path("riscos")), "the RISC OS corpus")) {
        return;
    }
    const Scratch scratch;
    std::string sums;
    int count = 0;
    for (const auto& row : read_table(corpus_path("riscos/sprites.tsv"))) {
        INFO(row[0] << " " << row[1]);
        const Bytes bytes = read_file(corpus_path("riscos") / row[0]);
        const riscos::Sprite sprite = riscos::SpriteFile{bytes, row[0]}.read(std::stoul(row[1]));
        CHECK(sprite.name == row[2]);
        CHECK(std::to_string(sprite.mode) == row[3]);
        CHECK(sprite.pixels.size() == Size{std::stoi(row[4]), std::stoi(row[5])});

        Bytes rgba;
        for (const Image image = to_image(sprite); const Rgba pixel : image.cells()) {
            rgba.insert(rgba.end(), {pixel.red, pixel.green, pixel.blue, pixel.alpha});
        }
        const std::string name = row[0] + "-" + row[1];
        write_bytes(scratch / name, rgba);
        sums += row[6] + "  " + name + '\n';
        ++count;
    }
    write_text(scratch / "sums", sums);
    const Outcome outcome = run(scratch, "sha256sum --check --quiet sums");
    CHECK(outcome.out.empty());
    CHECK(outcome.status == 0);
    CHECK(count >= 380);
}

TEST_CASE("real BASIC data files have the values that BASIC reads") {
    if (skip_unless(fs::exists(corpus_path("riscos")), "the RISC OS corpus")) {
        return;
    }
    std::map<std::string, std::vector<std::vector<std::string>>> by_file;
    for (const auto& row : read_table(corpus_path("riscos/basicdata.tsv"))) {
        by_file[row[0]].push_back(row);
    }
    CHECK(by_file.size() == 12);
    for (const auto& [file, rows] : by_file) {
        const Bytes bytes = read_file(corpus_path("riscos") / file);
        Reader in{bytes, file};
        for (const auto& row : rows) {
            INFO(row[0] << " " << row[1]);
            Reader again = in;
            const auto value = std::visit([](const auto& v) { return nlohmann::json(v); },
                                          riscos::input_value(in, "a record"));
            CHECK(value == nlohmann::json::parse(row[3]));
            if (row.size() > 4 && !row[4].empty() && row[4] != "-") {
                CHECK(std::to_string(riscos::input_integer(again, "a record")) == row[4]);
            } else {
                CHECK_THROWS(riscos::input_integer(again, "a record"));
            }
        }
        CHECK(in.remaining() == 0);
    }
}
