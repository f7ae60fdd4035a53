// Real font resources, against the BDF file that they were made from.

#include "formats/base/text.hpp"
#include "formats/mac/font_file.hpp"
#include "formats/volumes/place.hpp"
#include "support/catch.hpp"
#include "support/mac_containers.hpp"
#include "support/shell.hpp"

#include <map>

using namespace coverdisc;
using namespace test;

namespace {

/// The rows of each printable ASCII character, with bit 7 on the left.
std::map<int, std::vector<int>> read_bdf(const std::string& bdf) {
    std::map<int, std::vector<int>> glyphs;
    int code = 0;
    for (const std::string_view line : text::lines(bdf)) {
        if (line.starts_with("ENCODING ")) {
            code = text::to_number<int>(line.substr(9)).value();
        } else if (line.size() == 2 && code >= ' ' && code <= '~') {
            glyphs[code].push_back(text::to_number<int>(line, 16).value());
        }
    }
    return glyphs;
}

} // namespace

TEST_CASE("a real font is read from every kind of resource file") {
    if (skip_unless(fs::exists(corpus_path("mac/fonts")), "real Mac fonts")) {
        return;
    }
    const std::string file = GENERATE("4x6.dfont", "4x6.bin", "4x6-oldstyle.rsrc");
    const Place place = unwrap(locate((corpus_path("mac/fonts") / file).string()), {});
    const Bytes bytes =
        place.file->resource.size > 0 ? place.file->resource.open().read() : place.read();
    const auto entries = mac::list_fonts(bytes, file);
    REQUIRE(entries.size() == 1);
    CHECK(entries[0].size == 6);
    const mac::Font font = mac::read_font(entries[0].resource, file);
    CHECK(font.ascent == 5);

    const auto expected = read_bdf(read_text(corpus_path("mac/fonts/4x6.bdf")));
    CHECK(expected.size() == 95);
    for (const auto& [code, rows] : expected) {
        const mac::Font::Glyph& glyph = font.glyphs[code].value();
        std::vector<int> found(glyph.dots.height());
        for_each_point(glyph.dots.bounds(),
                       [&](Point p) { found[p.y] |= glyph.dots[p] << (7 - glyph.left - p.x); });
        CHECK(glyph.advance == 4);
        CHECK(found == rows);
    }

    const test::Console console;
    CHECK(console("echo shot a.png | coverdisc primer --headless --script - && "
                  "echo shot b.png | coverdisc primer --headless --script - --font '" +
                  (corpus_path("mac/fonts") / file).string() + "' && ! cmp -s a.png b.png")
              .status == 0);
    for (std::size_t size = 0; size < bytes.size() - 200; size += 37) {
        CHECK_THROWS_WITH(mac::list_fonts({bytes.data(), size}, file), says(file + ", byte"));
    }
}

TEST_CASE("a font is found among other files in an archive") {
    if (!skip_unless(is_installed("zip"), "zip")) {
        return;
    }
    const test::Console console;
    write_text(console.scratch / "Blocks.dfont", font_fork({12}));
    write_text(console.scratch / "ReadMe", "Blocks");
    CHECK(console("zip fonts.zip Blocks.dfont ReadMe && for font in Blocks.dfont fonts.zip; do\n"
                  "echo shot $font.png | coverdisc primer --headless --script /dev/stdin "
                  "--font $font; done && cmp Blocks.dfont.png fonts.zip.png")
              .status == 0);
}
