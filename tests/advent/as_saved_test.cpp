// Adventures as people really save them.

#include "formats/volumes/host/folder.hpp"
#include "host/posix/file_system.hpp"
#include "support/adventures.hpp"
#include "support/catch.hpp"
#include "support/encodings.hpp"
#include "support/mac_containers.hpp"
#include "support/maps.hpp"
#include "support/shell.hpp"

using namespace coverdisc;
using namespace advent;
using namespace test;

namespace {

/// In UTF-8, with accents in the words and in a key.
AdventureDraft with_accents() {
    return {"Écus\r001,001,001\rA café.\r  It’s shut.\r/\rNNNYNN\r*é\r$0\r"
            "-001,001,001\rA “den”.\r/\rNNNNNN\r*0\r$r\r"
            "000,001,001\rA door — ajar.\r/\rNNYYNN\r*0\r$0\r",
            "Welcome, señor.\rMind the step.\r/0200\r", "é,0010\"A naïve cat.\"0030g\r",
            "r\"A £5 note.\"0025\r"};
}

using Change = std::function<std::string(std::string)>;

AdventureDraft changed(AdventureDraft draft, const Change& change) {
    for (auto* file : {&draft.rooms, &draft.introduction, &draft.monsters, &draft.treasures}) {
        *file = change(file->value());
    }
    return draft;
}

Change replacing(const std::string& old, const std::string& with) {
    return [=](std::string text) { return replaced(std::move(text), old, with); };
}

/// All that it says, and nothing of how it was saved.
std::string contents(const Adventure& adventure) {
    std::string all;
    for (const auto& [name, bytes] : write_adventure(adventure.files)) {
        all += name + '\n' + to_string(bytes);
    }
    return all;
}

Adventure with_corpus_rooms(const std::string& file) {
    AdventureDraft draft;
    draft.rooms = read_text(corpus_path("mac/text") / file);
    return draft.load();
}

} // namespace

TEST_CASE("an adventure is the same in any encoding, with any line ends and any padding") {
    const std::string encoding = GENERATE("MACINTOSH", "UTF-8", "UTF-16");
    const std::string end = GENERATE("\r", "\n", "\r\n");
    const std::string padding = GENERATE(std::string{}, std::string{"\x1A"}, std::string(7, '\0'));
    const Adventure adventure = changed(with_accents(), [&](const std::string& text) {
                                    return encoded(replaced(text, "\r", end), encoding) + padding;
                                }).load();
    INFO(encoding << ", " << end.size() << ", " << padding.size());
    if (encoding == "MACINTOSH" && end != "\r") {
        CHECK(adventure.findings.size() == 4);
        CHECK_THAT(listed(adventure.findings), says("read as Mac Roman") && says("--from"));
    } else {
        CHECK(listed(adventure.findings).empty());
    }
    CHECK(contents(adventure) == contents(with_accents().load()));
}

TEST_CASE("an adventure in another encoding is read once that is named") {
    const auto [name, encoding] = GENERATE(table<std::string, Encoding>(
        {{"CP1252", Encoding::windows}, {"UTF-16LE", Encoding::utf16}}));
    const Scratch scratch;
    changed(with_accents(), [iconv_name = name](const std::string& text) {
        return encoded(replaced(text, "\r", "\r\n"), iconv_name);
    }).write(scratch.path());
    CHECK_FALSE(load_adventure(open_folder(scratch.path())).findings.empty());
    const Adventure adventure = load_adventure(open_folder(scratch.path()), encoding);
    CHECK(listed(adventure.findings).empty());
    CHECK(contents(adventure) == contents(with_accents().load()));
}

TEST_CASE("blank lines at the end of any of an adventure's files change nothing") {
    AdventureDraft plain;
    plain.objects = "001,001,001\"a key\"k001,001,001u\r001,001,001\"a pin\"w0050\r"
                    "002,001,001\"an apron\"a0025\r";
    if (GENERATE(false, true)) {
        // A mistyped record must not seem to go on to the next line.
        plain.monsters = "c,0010\"A cat.\"0030x\rw,0020\"A wolf.\"0060b\r";
        plain.treasures = "s\"A sock.0001\rr\"A ring.\"0025\r";
    }
    const std::string blank = GENERATE("\r", "\r\r\r", " \r\t\r\r", "\n\n");
    AdventureDraft padded = changed(plain, [&](const std::string& text) { return text + blank; });
    *padded.objects += blank;
    const Adventure adventure = padded.load();
    CHECK(adventure.files.objects.size() == 3);
    CHECK(listed(adventure.findings) == listed(plain.load().findings));
    CHECK(contents(adventure) == contents(plain.load()));
}

TEST_CASE("an adventure is the same however it was typed") {
    const std::vector<Change> changes{
        replacing("\r", "  \r"),
        replacing("é", "e\u0301"),
        replacing("\r*", "\r\r  *"),
        replacing("\r-001", "\r\r\r-001"),
        replacing("NNNYNN", "nnnynn"),
        replacing(".\r/", ". /"),
        [](const std::string& text) { return replaced(replaced(text, "\"A", "“A"), ".\"", ".”"); },
        [](const std::string& text) { return text.substr(0, text.size() - 1); },
        [](const std::string& text) { return "\xEF\xBB\xBF" + text; },
        [](const std::string& text) { return text.starts_with("Welcome") ? text : "\r " + text; },
    };
    const auto i = GENERATE_COPY(range(std::size_t{0}, changes.size()));
    const Adventure adventure = changed(with_accents(), changes[i]).load();
    INFO(i);
    CHECK(listed(adventure.findings).empty());
    CHECK(contents(adventure) == contents(with_accents().load()));
}

TEST_CASE("an adventure's files are found under other names, and in wrappers") {
    const Console console;
    const AdventureDraft draft = with_accents();
    write_text(console.scratch / "a/advent.dat.TXT", *draft.rooms);
    write_text(console.scratch / "a/ADVENT.TXT;1", *draft.introduction);
    write_text(console.scratch / "a/AdVent.MON.bin",
               mac_binary({"Untitled", encoded(*draft.monsters, "MACINTOSH")}));
    write_text(console.scratch / "a/AdVent.TRS", *draft.treasures);
    REQUIRE(console("gzip a/AdVent.TRS").status == 0);
    const auto load = [&] {
        return load_adventure(host::find_playable(console.scratch / "a").folder);
    };
    CHECK(listed(load().findings).empty());
    CHECK(contents(load()) == contents(draft.load()));

    write_text(console.scratch / "a/AdVent.DAT", *draft.rooms);
    CHECK_THAT(listed(load().findings), says("AdVent.DAT: this is read, and not advent.dat.TXT"));
}

TEST_CASE("a Line Breaks save is undone, and its faults keep their lines") {
    AdventureDraft draft = changed(with_accents(), [](const std::string& text) {
        return replaced(replaced(replaced(text, "\r", "\r\r"), "naïve cat", "naïve\rcat"),
                        "A door ", "A door\r");
    });
    const Adventure adventure = draft.load();
    CHECK(contents(adventure) == contents(with_accents().load()));
    CHECK_THAT(listed(adventure.findings), says("AdVent.DAT: its returns are doubled"));
    draft.rooms = replaced(*draft.rooms, "$r", "$q");
    CHECK_THAT(listed(draft.load().findings), says("AdVent.DAT, line 27: the key 'q' is unknown"));
}

TEST_CASE("MacWrite's own files are read, or else explained") {
    if (skip_unless(fs::exists(corpus_path("mac/text")), "the corpus of MacWrite files")) {
        return;
    }
    const std::string clean = contents(with_corpus_rooms("rooms-source.text"));
    for (const char* file :
         {"rooms.textonly", "rooms.txt", "rooms.mcw", "rooms-saved-line-breaks.text"}) {
        INFO(file);
        CHECK(contents(with_corpus_rooms(file)) == clean);
    }
    CHECK_THAT(listed(with_corpus_rooms("rooms.mcw").findings), says("whole MacWrite document"));
    CHECK_THAT(listed(with_corpus_rooms("rooms-opened-line-breaks.text").findings),
               says("line 2: its lines have been run together"));
}

TEST_CASE("what cannot be read is named, and the other files are still checked") {
    AdventureDraft draft;
    draft.rooms = R"({\rtf1\ansi Groats\par})";
    draft.objects = "001,001,001\"a pin\"w0050\r";
    draft.introduction = std::string{"Hello\r\0\1\2/", 10};
    draft.monsters = "c,0010\"A cat.\"0030g w,0020\"A wolf.\"0060b \r";
    draft.treasures = "r\"Caf\xE9.\"0025\ns\"A sock.\"lots\r";
    const Adventure adventure = draft.load();
    CHECK(adventure.findings.size() == 5);
    CHECK_THAT(listed(adventure.findings),
               says("AdVent.DAT: it is an RTF document") &&
                   says("AdVent.TXT, line 2: it is not text") &&
                   says("AdVent.MON, line 1: its lines have been run together") &&
                   says("AdVent.TRS, line 1: it is read as Mac Roman") &&
                   says("AdVent.TRS, line 2: expected a treasure"));
}

TEST_CASE("what Mac Roman lacks is kept in the terminal, and commands may have any line ends") {
    const Console console;
    AdventureDraft draft;
    draft.rooms = replaced(*draft.rooms, "Loft.", "Łódź 龍\x1B[2J.");
    draft.write(console.scratch / "My café!");
    CHECK_THAT(console("printf 'look\\rUP\\r\\x1A' | coverdisc 'my cafe\u0301!' --terminal").out,
               says("> UP\n") && says("Łódź 龍\uFFFD[2J."));
}
