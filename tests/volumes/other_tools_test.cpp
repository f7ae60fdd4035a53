// Containers made by zip, arc, genisoimage, hfsutils and macutils.

#include "support/acorn_containers.hpp"
#include "support/catch.hpp"
#include "support/cd_images.hpp"
#include "support/mac_containers.hpp"
#include "support/shell.hpp"
#include "support/volumes.hpp"

#include <nlohmann/json.hpp>

using namespace coverdisc;
using namespace test;

namespace {

/// Has a folder called `in`, with a map, an adventure and some odd files.
struct Workshop : Console {
    Workshop() {
        write_text(scratch / "in/Docs/Café notes.txt", sample_text(70'000));
        write_text(scratch / "in/Docs/nothing", "");
        (*this)("mkdir in/Empty in/Games && cp -r \"$SOURCE/tests/data/maps/!Isles\" "
                "\"$SOURCE/tests/data/adventures/Cellars\" in/Games");
    }

    /// Runs a command that makes `it`.
    Unpacked make(const std::string& command, const Access& access = {}) const {
        const Outcome outcome = (*this)("export HOME=$PWD LC_ALL=C.UTF-8; " + command);
        INFO(command << ": " << outcome.err);
        REQUIRE(outcome.status == 0);
        return unpack_path(scratch / "it", access);
    }

    std::string kind_of(const std::string& path) const {
        const auto report = nlohmann::json::parse((*this)("coverdisc check --json " + path).out);
        return report["ok"] == true ? report["kind"] : report["findings"][0]["message"];
    }
};

bool lacks_tools() {
    return skip_unless(is_installed("zip") && is_installed("arc") && is_installed("genisoimage") &&
                           is_installed("hformat") && is_installed("binhex") &&
                           is_installed("compress"),
                       "zip, arc, genisoimage, hfsutils, macutils and ncompress");
}

} // namespace

TEST_CASE("whatever a tool has packed comes out the same") {
    if (lacks_tools()) {
        return;
    }
    const Workshop workshop;
    const std::string command = GENERATE(
        "cd in && zip -qr ../it.zip . && mv ../it.zip ../it", "cd in && zip -qr0 - . | cat >../it",
        "cd in && zip -qr -fz ../it.zip . && mv ../it.zip ../it",
        "cd in && zip -qr ../a.zip . && (echo MZ program; cat ../a.zip) >../it",
        "genisoimage -quiet -J -o it in", "genisoimage -quiet -r -o it in",
        "genisoimage -quiet -r -J in | gzip | gzip >it");
    INFO(command);
    const Unpacked it = workshop.make(command);
    CHECK(it.faults.empty());
    CHECK(it.files == unpack_path(workshop.scratch / "in").files);
    CHECK(workshop("coverdisc extract it -o out && diff -r in out").status == 0);
    CHECK(workshop.kind_of("IT/games/!ISLES") == "risk-map");
    CHECK(workshop.kind_of("it/Games/cellars/advent.dat") == "adventure");
}

TEST_CASE("a plain CD-ROM has lost its `!`, unless an ARCHIMEDES block gives it back") {
    if (lacks_tools()) {
        return;
    }
    const Workshop workshop;
    CHECK(workshop
              .make("cd in/Games/!Isles && mv MapData* MapData && mv Sprites* Sprites && "
                    "cd ../../.. && genisoimage -quiet -o it in")
              .files.contains("GAMES/_ISLES/MAPDATA"));
    CHECK(workshop.kind_of("it/Games/!Isles") == "risk-map");

    std::string image = read_text(workshop.scratch / "it");
    const std::size_t record = image.find("\6_ISLES") - 32;
    image[record] = static_cast<char>(image[record] + 32);
    put(image, record + 40,
        field("ARCHIMEDES" + little(text_load, 4) + little(text_exec, 4) + "\3\1", 32));
    CHECK(unpack(image).files.contains("GAMES/!ISLES/MAPDATA"));
}

TEST_CASE("raw sectors are read, and a cue sheet stands for them") {
    if (lacks_tools()) {
        return;
    }
    const Workshop workshop;
    const Unpacked cooked = workshop.make("genisoimage -quiet -J -o it in");
    write_text(workshop.scratch / "Disc 1.BIN",
               field("", 76 * 2352) +
                   raw_sectors(read_text(workshop.scratch / "it"), GENERATE(1, 2)));
    write_text(workshop.scratch / "disc.cue", "FILE \"C:\\Rips\\disc 1.bin\" BINARY\r\n  TRACK 01 "
                                              "MODE1/2352\r\n    INDEX 01 00:01:01\r\n");
    CHECK(unpack_path(workshop.scratch / "disc.cue").files == cooked.files);
    std::string long_sheet = "FILE \"Disc 1.BIN\" BINARY\n";
    for (int track = 1; track <= 60; ++track) {
        long_sheet +=
            "TRACK " + std::to_string(track) + " AUDIO\nREM " + std::string(80, '.') + '\n';
    }
    write_text(workshop.scratch / "long.cue",
               long_sheet + "TRACK 61 MODE1/2352\nINDEX 01 00:01:01");
    CHECK(unpack_path(workshop.scratch / "long.cue").files == cooked.files);
    CHECK_THAT(workshop("rm *.BIN; coverdisc list disc.cue").err,
               says("disc.cue, line 1: its image, C:/Rips/disc 1.bin, is not beside it"));
}

TEST_CASE("directories too deep for ISO 9660 are put back, with names that go on elsewhere") {
    if (lacks_tools()) {
        return;
    }
    const Workshop workshop;
    const std::string path = "1/2/3/4/5/6/7/8/9/" + std::string(200, 'n');
    write_text(workshop.scratch / "in" / path, "deep");
    CHECK(workshop.make("genisoimage -quiet -r -o it in").files.at(path) == "deep");
}

TEST_CASE("a hybrid CD-ROM has two sides, and says when they differ") {
    if (lacks_tools()) {
        return;
    }
    const Workshop workshop;
    const MacFile letter{"Letter", "Dear Mac", sample_text(3000)};
    write_text(workshop.scratch / "in/Letter.bin", mac_binary(letter) + field("", 72));
    const std::string make =
        std::string{"genisoimage -quiet -r -hfs --macbin "} + GENERATE("-part", "");
    const Unpacked same = workshop.make(make + " -o it in");
    CHECK(same.faults.empty());
    CHECK(same.resources.at("Letter") == letter.resource);
    CHECK(same.entries.at("Letter").finder.type() == "TEXT");

    const Unpacked hfs = workshop.make(make + " -hide-hfs '!Isles' -o it in");
    CHECK_THAT(hfs.faults,
               says("two sides of this hybrid CD-ROM differ: only the ISO side has Games/!Isles/"));
    CHECK_FALSE(hfs.files.contains("Games/!Isles/"));
    CHECK(
        unpack_path(workshop.scratch / "it", {.side = Side::iso}).files.contains("Games/!Isles/"));
    CHECK(workshop.kind_of("it/Games/!Isles") == "risk-map");
    CHECK(workshop.kind_of("it/Games/!Isles --side hfs") != "risk-map");

    const Unpacked apple = workshop.make("genisoimage -quiet -r -J -apple --macbin -o it in");
    CHECK(apple.resources.at("Letter.bin") == letter.resource);
    CHECK(apple.entries.at("Letter.bin").finder.creator() == "ttxt");
}

TEST_CASE("HFS gives files that lie in many pieces") {
    if (lacks_tools()) {
        return;
    }
    const Workshop workshop;
    const MacFile split{"Split", sample_text(30'000), sample_text(20'000, 2)};
    write_text(workshop.scratch / "split.bin", mac_binary(split) + field("", 96));
    // The disc is filled, and then every other small file is deleted.
    const Unpacked it = workshop.make(
        "truncate -s 800K it && hformat -l Floppy it && hmkdir :Small && head -c 4096 it >small && "
        "for n in $(seq 10 49); do hcopy -r small :Small:$n; done && "
        "head -c $(hvol | sed -n 's/.* \\([0-9]*\\) bytes free/\\1/p') /dev/zero >big && "
        "hcopy -r big : && hdel ':Small:?[02468]' && hcopy -m split.bin : && humount");
    CHECK(it.description == "an HFS volume 'Floppy'");
    CHECK(it.faults.empty());
    CHECK(it.files.size() == 23);
    CHECK(it.files.at("Split") == split.data);
    CHECK(it.resources.at("Split") == split.resource);

    // A folder's number is in its record, which follows its name, its kind, flags and count.
    std::string disc = read_text(workshop.scratch / "it");
    const std::string record{"\5Small\1\0", 8};
    for (auto at = disc.find(record); at != std::string::npos; at = disc.find(record, at + 1)) {
        disc[at + 12] = 1;
    }
    const Unpacked damaged = unpack(disc);
    CHECK_THAT(damaged.faults, says("a folder's record is missing"));
    CHECK(damaged.files.contains("Lost folder 16/11"));
}

TEST_CASE("a B-tree or a CD-ROM's directory that loops is an error, and the rest is read") {
    if (lacks_tools()) {
        return;
    }
    const Workshop workshop;
    workshop.make("truncate -s 800K it && hformat -l Floppy it && hmkdir :Folder && humount");
    std::string floppy = read_text(workshop.scratch / "it");
    // The catalogue's one leaf, which is node 1, starts with the number of the next.
    put(floppy, floppy.find("\6Folder") / 512 * 512, big(1, 4));
    CHECK_THAT(unpack(floppy).faults, says("node 1: the catalogue is damaged"));
    CHECK(unpack(floppy).files.contains("Folder/"));

    workshop.make("genisoimage -quiet -o it in");
    std::string cd = read_text(workshop.scratch / "it");
    // A record's sector is 31 bytes before its name. The root's record is in sector 16.
    put(cd, cd.rfind("\5EMPTY") - 30, cd.substr(16 * 2048 + 158, 8));
    CHECK_THAT(unpack(cd).faults, says("it/EMPTY: the disc is damaged: this leads back"));
    CHECK(unpack(cd).files.contains("GAMES/"));
}

TEST_CASE("BinHex is found in mail, and its checksums are verified") {
    if (lacks_tools()) {
        return;
    }
    const Workshop workshop;
    const MacFile file{"Game", sample_text(5000), sample_text(700, 2)};
    write_text(workshop.scratch / "game.bin", mac_binary(file) + field("", 68));
    const Unpacked it =
        workshop.make("(echo '(This file must be converted, they said)'; echo ':-)'; "
                      "binhex game.bin) | tr '\\n' '\\r' >it");
    CHECK(it.files.at("Game") == file.data);
    CHECK(it.resources.at("Game") == file.resource);

    std::string text = read_text(workshop.scratch / "it");
    const std::size_t line = text.find('\r', 1000) + 1;
    CHECK(unpack(std::string{text}.insert(line, "--- end of part 1 ---\rFrom: x\r---\r")).files ==
          it.files);
    std::string headless = text;
    headless.replace(text.rfind("\r:", line) + 5, 2, "!!");
    CHECK_THAT(unpack(text + headless).faults,
               says("the header of the file that starts here is damaged"));
    text[line] = text[line] == 'A' ? 'B' : 'A';
    CHECK_THAT(unpack(text).faults, says("it/Game: its data fork is damaged"));
}

TEST_CASE("ARC's methods and Squash's are undone") {
    if (lacks_tools()) {
        return;
    }
    const Workshop workshop;
    const std::string text = sample_text(70'000);
    write_text(workshop.scratch / "text", text);
    const std::string options = GENERATE("a", "aq", "as", "agKEY");
    const Unpacked it =
        workshop.make("arc " + options + " it.arc text && mv it.arc it", {.password = "key"});
    CHECK(it.files.at("text") == text);

    const std::string header =
        "SQSH" + little(text.size(), 4) + little(text_load, 4) + little(0, 8);
    const Unpacked squashed = unpack(header + workshop("compress -c -b 12 text").out);
    CHECK(squashed.files.at("it") == text);
    CHECK(squashed.entries.at("it").file_type == riscos::FileType::text);
}

TEST_CASE("a damaged zip gives all that it can") {
    if (lacks_tools()) {
        return;
    }
    const Workshop workshop;
    workshop.make(
        "cd in/Docs && echo one >a && zip -q ../../it.zip a C* && zip -qP key ../../it.zip "
        "nothing && seq 999 >b && zip -qZ bzip2 ../../it.zip b && mv ../../it.zip ../../it");
    std::string zip = read_text(workshop.scratch / "it");
    CHECK_THAT(unpack(zip).faults, says("it/nothing: it is encrypted") &&
                                       says("it/b: it is packed by zip's method 12 (bzip2)"));
    const Unpacked cut = unpack(zip.substr(0, 3000));
    CHECK(cut.files.at("a") == "one\n");
    CHECK_THAT(cut.faults, says("the zip is cut short") && says("it/Café notes.txt"));
    std::string miscounted = zip;
    miscounted[zip.find("PK\1\2") + 33] = 1;
    CHECK_THAT(unpack(miscounted).faults, says("the directory is damaged"));
    CHECK(unpack(miscounted).files == unpack(zip).files);
    zip[3000] ^= 1;
    CHECK_THAT(unpack(zip).faults, says("it/Café notes.txt: its data is damaged"));
}

TEST_CASE("list finds every game, and a container with one stands for it") {
    if (lacks_tools()) {
        return;
    }
    const Workshop workshop;
    workshop.make(
        "cd in/Games && zip -qrm maps.zip '!Isles' && mkdir Other && echo no >Other/MapData && "
        "echo no >Other/Sprites && cd ../.. && genisoimage -quiet -J -o it in");
    const auto listing =
        nlohmann::json::parse(workshop("coverdisc list it --json --recursive").out);
    std::map<std::string, std::string> marked;
    for (const auto& entry : listing["entries"]) {
        if (!entry["kind"].is_null()) {
            marked[entry["path"]] = entry["kind"];
        }
    }
    CHECK(marked ==
          std::map<std::string, std::string>{{"Games/Cellars/AdVent.DAT", "adventure"},
                                             {"Games/maps.zip/!Isles/MapData", "risk-map"}});
    CHECK_THAT(workshop("coverdisc list it").out,
               says("Cellars/  <- an adventure") && !says("Isles"));
    CHECK_THAT(workshop("coverdisc it --headless").err,
               says("name one of them: Games/Cellars, Games/maps.zip/!Isles"));
    CHECK(workshop.kind_of("it") == "iso9660");
    CHECK(workshop.play("it/games/MAPS.ZIP --players easy,easy", "")["territories"].size() > 5);
    CHECK_THAT(workshop("coverdisc it/Games/Nope").err, says("only Cellars, Other, maps.zip"));
}
