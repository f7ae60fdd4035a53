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

TEST_CASE("text is read in the encoding that is named, declared or native") {
    const std::string text = "A café: “Müller’s Straße”… £5\r\n";
    const auto [name, encoding] = GENERATE(table<std::string, Encoding>(
        {{"MACINTOSH", Encoding::mac}, {"CP1252", Encoding::windows}}));
    const Bytes bytes = to_bytes(encoded(text, name));
    CHECK(read_typed_text(bytes, "it", {.native = encoding}) == text);
    CHECK(read_typed_text(bytes, "it", {.declared = encoding, .native = Encoding::acorn}) == text);
    CHECK(read_typed_text(bytes, "it", {encoding, Encoding::acorn, Encoding::acorn}) == text);
    CHECK(read_typed_text(bytes_of(text), "it", {.native = encoding}) == text);
}

TEST_CASE("a byte order mark says most, and UTF-16 without one must be named") {
    const std::string text = "Grüße 🙂\n";
    for (const char* name : {"UTF-8", "UTF-16LE", "UTF-16BE"}) {
        const Bytes bytes = to_bytes(encoded("\uFEFF" + text, name));
        CHECK(read_typed_text(bytes, "it", {Encoding::windows, Encoding::mac}) == text);
    }
    for (const char* name : {"UTF-16LE", "UTF-16BE"}) {
        CHECK(read_typed_text(bytes_of(encoded(text, name)), "it", {Encoding::utf16}) == text);
        CHECK_THROWS_WITH(read_typed_text(bytes_of(encoded("Hello", name)), "it"),
                          says("UTF-16 without a byte order mark"));
    }
}

TEST_CASE("a format with no encoding of its own must be in UTF-8") {
    CHECK_THROWS_WITH(read_typed_text(bytes_of("one\r\ncaf\xE9\r\n"), "it"),
                      says("it, line 2: byte &E9 is not valid UTF-8"));
}

TEST_CASE("every code of Windows-1252 and Mac Roman is read as iconv reads it") {
    for (int code = 0x80; code <= 0xFF; ++code) {
        const Bytes byte{static_cast<std::uint8_t>(code)};
        const std::string windows = to_utf8(byte, Encoding::windows);
        if (!text::is_control(text::decode(windows)[0])) {
            CHECK(to_bytes(encoded(windows, "CP1252")) == byte);
        }
        // Tables differ over the delta, the currency sign and the apple.
        if (code != 0xC6 && code != 0xDB && code != 0xF0) {
            CHECK(to_bytes(encoded(to_utf8(byte, Encoding::mac), "MACINTOSH")) == byte);
        }
    }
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

TEST_CASE("an encoding that had to be assumed is named, with its remedy") {
    const auto warning = [](std::string_view raw, const EncodingClues& clues) {
        const auto found = encoding_warning(bytes_of(raw), "it", clues);
        return found ? describe(*found) : "";
    };
    const EncodingClues mac{.native = Encoding::mac};
    CHECK_THAT(warning("one\ncanci\x97n\n", mac),
               says("it, line 2: it is read as Mac Roman") && says("--from"));
    CHECK(warning("canci\x97n\r", mac).empty());
    CHECK(warning("canción\n", mac).empty());
    CHECK(warning("canci\x97n\n", {.requested = Encoding::mac}).empty());
    CHECK(warning("canci\x97n\n", {.declared = Encoding::mac}).empty());
    CHECK_THAT(warning("canción\r", {.declared = Encoding::mac}), says("--from utf-8"));
}

TEST_CASE("a word processor's document is named") {
    CHECK_THROWS_WITH(read_typed_text(bytes_of("{\\rtf1\\mac Hello}"), "it"),
                      says("it: it is an RTF"));
    CHECK_THROWS_WITH(read_typed_text(bytes_of(encoded("Hi", "UTF-32")), "it"), says("UTF-32"));
}

TEST_CASE("accents are joined to their letters") {
    CHECK(text::composed("cafe\u0301, A\u030A") == "café, Å");
    CHECK(text::composed("e\u0301\xFF") == "e\u0301\xFF");
    CHECK(text::equal_ignoring_case("!CAFE\u0301", "!café"));
    CHECK(text::equal_ignoring_case("ΩŁ", "ωł"));
    CHECK(!text::equal_ignoring_case("cafe", "cafe\u0301"));
    CHECK(!text::equal_ignoring_case("\xFE", "\xFF"));
    std::string pile = "a";
    for (int i = 0; i < 1000; ++i) {
        pile += "\u0316\u0301";
    }
    CHECK(text::composed(pile) == pile);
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
    for (const char* encoding : {"UTF-8", "UTF-16"}) {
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
