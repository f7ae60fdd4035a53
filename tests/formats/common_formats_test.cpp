#include "formats/base/findings.hpp"
#include "formats/base/text.hpp"
#include "formats/base/text_art.hpp"
#include "formats/modern/png.hpp"
#include "formats/volumes/embedded.hpp"
#include "formats/volumes/host/folder.hpp"
#include "support/files.hpp"
#include "support/property.hpp"

#include <sys/stat.h>

#include <array>

using namespace coverdisc;
using namespace test;

TEST_CASE("UTF-8 is decoded, and each byte of nonsense is replaced") {
    CHECK(text::decode("aé€😀") == U"aé€😀");
    CHECK(text::encode(U"aé€😀") == "aé€😀");
    CHECK(text::decode("\xE9t\xC0\x80\xED\xA0\x80\xE2\x82") ==
          U"\uFFFDt\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD");
}

TEST_CASE("printable text has no control characters") {
    CHECK(text::printable("a\x1B[2Jb\xC2\x9B") == "a\uFFFD[2Jb\uFFFD");
    for_all([](const std::string& bytes) {
        RC_ASSERT(std::ranges::none_of(text::decode(text::printable(bytes)), text::is_control));
    });
}

TEST_CASE("lines may end in any of the three ways") {
    using Lines = std::vector<std::string_view>;
    CHECK(text::lines("\xEF\xBB\xBFone\r\ntwo\rthree\n\nfive") ==
          Lines{"one", "two", "three", "", "five"});
    CHECK(text::lines("\n\r\r\n\n") == Lines{"", "", "", ""});
    CHECK(text::words(" a \tb ") == Lines{"a", "b"});
}

TEST_CASE("a number is the whole of its text") {
    CHECK(text::to_number<int>("-12") == -12);
    CHECK_FALSE(text::to_number<int>("12x"));
    CHECK_FALSE(text::to_number<int>(""));
    CHECK_FALSE(text::to_number<int>("99999999999"));
}

TEST_CASE("text art is read in bands") {
    const ArtSheet sheet = read_text_art("; note\n: a b\n#. ...\n.# ..o\n\n: c\n#\n", "art");
    CHECK(sheet.at("a").size() == Size{2, 2});
    CHECK(sheet.at("b")[{2, 1}] == 'o');
    CHECK(sheet.at("c").size() == Size{1, 1});
    CHECK_THROWS_WITH(read_text_art(": a\n##\n#\n", "art"), says("art, line 3"));
    CHECK_THROWS_WITH(read_text_art(": a b\n##\n", "art"), says("art, line 2"));
}

TEST_CASE("a PNG holds its picture exactly") {
    Image image{{3, 2}, Rgba{1, 2, 3, 255}};
    image[{2, 1}] = {200, 100, 0, 128};
    Bytes png = write_png(image);
    CHECK(read_png(png, "a.png") == image);
    png.resize(png.size() / 2);
    CHECK_THROWS_WITH(read_png(png, "a.png"), says("a.png"));
}

TEST_CASE("a folder and embedded data look the same") {
    const Bytes contents{1, 2, 3};
    const Scratch scratch;
    write_bytes(scratch / "Disc/!Map/MAPDATA,436", contents);
    write_bytes(scratch / "Disc/ReadMe", {});
    const std::array<EmbeddedFile, 2> files{{{"!Map/MAPDATA,436", contents}, {"ReadMe", {}}}};

    const auto volume =
        GENERATE(true, false) ? open_folder(scratch / "Disc/") : open_embedded(files, "Disc");
    CHECK(volume.name() == "Disc");
    REQUIRE(volume.entries().size() == 2);
    CHECK(volume.read(volume.find("readme").value()).empty());
    CHECK_FALSE(volume.find("MapData"));

    const auto map = volume.open(volume.find("!map").value());
    const Entry entry = map.find("MapData").value();
    CHECK(map.name() == "!Map");
    CHECK(entry.file_type == riscos::FileType::risk_map_data);
    CHECK(map.read(entry) == contents);
}

TEST_CASE("a pipe is refused, not waited on") {
    const Scratch scratch;
    REQUIRE(mkfifo((scratch / "pipe").c_str(), 0600) == 0);
    CHECK_THROWS_WITH(read_file(scratch / "pipe"), says("not a plain file"));
    CHECK_THROWS_WITH(read_file(scratch / "absent"), says("absent: cannot be read"));
}

TEST_CASE("a run of ASCII ends at its first high byte, wherever that falls") {
    for (std::size_t length = 0; length < 20; ++length) {
        const std::string run(length, 'a');
        CHECK(text::is_ascii(run));
        CHECK(text::ascii_length(run + "\x80 and so on") == length);
    }
}
