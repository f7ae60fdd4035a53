// Text as people save it, and values as they type them. iconv makes the other encodings.

#include "formats/base/findings.hpp"
#include "formats/base/plain_text.hpp"
#include "formats/base/typed.hpp"
#include "formats/base/unicode.hpp"
#include "formats/mac/mac_roman.hpp"
#include "formats/modern/json_input.hpp"
#include "formats/riscos/latin1.hpp"
#include "support/catch.hpp"
#include "support/encodings.hpp"

using namespace coverdisc;
using namespace test;

TEST_CASE("prose is read rightly in any encoding, with any line ends") {
    const std::string words = GENERATE("A café.", "“Entry £5”", "It’s dark.", "Wait… no.",
                                       "Müller’s Straße", "¿Dónde está?", "L’ÉCOLE est fermée",
                                       "A door — locked.", "“élan”", "Smörgåsbord", "à la crème");
    const std::string encoding = GENERATE("MACINTOSH", "CP1252", "UTF-8", "UTF-16", "UTF-16BE");
    // Windows' ’ is the Mac's í, so a lone CR must be left to stand for the Mac.
    const std::string end =
        GENERATE_COPY(as<std::string>{}, encoding == "CP1252" ? "\r\n" : "\r", "\n", "\r\n");
    const std::string text = "First line" + end + words + end;
    INFO(encoding << ": " << text);
    CHECK(read_typed_text(bytes_of(encoded(text, encoding)), "it") == text);
}

TEST_CASE("padding and a byte order mark are dropped") {
    const std::string padding =
        GENERATE(std::string{"\x1A"}, std::string(100, '\0'), std::string(101, '\x1A'));
    const std::string text = "Grüße 🙂\r\n";
    for (const std::string& file : {text, "\xEF\xBB\xBF" + text, encoded(text, "UTF-16")}) {
        CHECK(looks_like_text(bytes_of(file + padding)));
        CHECK(read_typed_text(bytes_of(file + padding), "it") == text);
    }
}

TEST_CASE("a reading that could be either machine's has a rival") {
    // Mac Roman's ó is Windows's dash.
    CHECK(guess_text(bytes_of("canci\x97n\n"), TextKind::mac).rival.has_value());
    CHECK(!guess_text(bytes_of("canci\x97n\r"), TextKind::mac).rival);
}

TEST_CASE("a word processor's document is named") {
    CHECK_THROWS_WITH(read_typed_text(bytes_of("{\\rtf1\\mac Hello}"), "it"),
                      says("it: it is an RTF"));
    CHECK_THROWS_WITH(read_typed_text(bytes_of(encoded("Hi", "UTF-32")), "it"), says("UTF-32"));
}

TEST_CASE("accents are joined to their letters") {
    CHECK(text::composed("cafe\u0301, A\u030A, \xFF") == "café, Å, \xFF");
    CHECK(text::equal_ignoring_case("!CAFE\u0301", "!café"));
    CHECK(text::equal_ignoring_case("ΩŁ", "ωł"));
    CHECK(!text::equal_ignoring_case("cafe", "cafe\u0301"));
    CHECK(!text::equal_ignoring_case("\xFE", "\xFF"));
    std::string pile = "a";
    for (int i = 0; i < 1000; ++i) {
        pile += "\u0316\u0301";
    }
    CHECK(text::length(text::composed(pile)) == 2000);
}

TEST_CASE("a character that a machine lacks has a stand-in") {
    CHECK(to_string(mac::to_mac_roman("Łódź −3 龍")) == "L\x97"
                                                        "dz -3 ?");
    CHECK(to_string(riscos::to_latin1("Győr, Re\u0301union")) == "Gyor, R\xE9union");
}

TEST_CASE("nothing that a terminal would obey is printable") {
    CHECK(text::printable("a\x1B[2J\u009B\x7F\u202Eb\u202C") ==
          "a\uFFFD[2J\uFFFD\uFFFD\uFFFDb\uFFFD");
}

TEST_CASE("values are taken as people type them") {
    for (const char* size : {"80x50", "80X50", " 80 x 50 ", "80×50", "80*50"}) {
        CHECK(typed::size(size) == Size{80, 50});
    }
    CHECK(!typed::size("80x50x2"));
    CHECK(typed::boolean("TRUE") == true);
    CHECK(typed::boolean(" No") == false);
    CHECK(!typed::boolean("maybe").has_value());
    CHECK(typed::number<int>("+010") == 10);
    CHECK(typed::number<int>("−5") == -5);
    CHECK(!typed::number<int>("+-5"));
    CHECK(!typed::number<unsigned>("-1"));
    CHECK(typed::unquoted(" “My shot.png” ") == "My shot.png");
    CHECK(typed::unquoted("\"") == "\"");
}

TEST_CASE("JSON is read in any encoding, and within limits") {
    const std::string json = R"({"format": "x", "name": "café \" [[["})";
    for (const char* encoding : {"UTF-8", "UTF-16", "CP1252"}) {
        const std::string file = encoded(json, encoding) + "\x1A";
        CHECK(JsonFormat{"x"}.is_claimed_by(bytes_of(file)));
        CHECK(JsonInput::parse(bytes_of(file), "it")["name"].string() == "café \" [[[");
    }
    CHECK_THROWS_WITH(JsonInput::parse(bytes_of("{\r\"a\": 1,\r}"), "it"),
                      says("it, line 3: it is not JSON"));
    CHECK_THROWS_WITH(
        JsonInput::parse(bytes_of(std::string(100'000, '[') + std::string(100'000, ']')), "it"),
        says("too deeply"));
}
