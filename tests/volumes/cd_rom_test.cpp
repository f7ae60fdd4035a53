// Sessions, tracks and the extensions of ISO 9660.

#include "support/catch.hpp"
#include "support/cd_images.hpp"
#include "support/mac_containers.hpp"
#include "support/shell.hpp"
#include "support/volumes.hpp"

using namespace coverdisc;
using namespace test;

namespace {

using Texts = std::map<std::string, std::string>;

/// Has a folder called `cds`, of cue sheets and their images.
struct SampleCds : Console {
    SampleCds() { (*this)("tar xzf '" + container_sample("cds.tar.gz").string() + "'"); }
};

bool lacks_genisoimage() {
    return skip_unless(is_installed("genisoimage"), "genisoimage");
}

} // namespace

TEST_CASE("the last session of a CD is the one that is read") {
    const SampleCds cds;
    cds("cat cds/ses1.iso cds/ses2.iso >no-gap.iso");
    for (const fs::path& path :
         {cds.scratch / "cds/multi.cue", container_sample("two-sessions.iso.gz"),
          cds.scratch / "no-gap.iso"}) {
        INFO(path);
        const Unpacked it = unpack_path(path);
        CHECK_THAT(it.description, says("of 2 sessions"));
        CHECK(it.faults.empty());
        CHECK(it.files.contains("NEW.TXT"));
        CHECK(it.files.at("README.TXT") == "second edition\n");
    }
}

TEST_CASE("a later session keeps the files of an earlier one, and cannot give them without it") {
    if (lacks_genisoimage()) {
        return;
    }
    const Console console;
    REQUIRE(
        console(
            "mkdir a b && echo old >a/old && echo new >b/new && genisoimage -quiet -r -J -o 1.iso "
            "a && "
            "genisoimage -quiet -r -J -C 0,11600 -M 1.iso -o 2.iso b && cat 1.iso 2.iso >both.iso")
            .status == 0);
    CHECK(unpack_path(console.scratch / "both.iso").files ==
          Texts{{"new", "new\n"}, {"old", "old\n"}});
    const Unpacked alone = unpack_path(console.scratch / "2.iso");
    CHECK(alone.files == Texts{{"new", "new\n"}});
    CHECK_THAT(alone.faults, says("2.iso/old: it is in an earlier session"));
}

TEST_CASE("each data track that has a volume of its own is a folder") {
    const SampleCds cds;
    CHECK(unpack_path(cds.scratch / "cds/disc.cue").files.at("Track 1/PC.TXT").size() == 500);
    CHECK(cds("coverdisc extract cds/disc.cue -o out >/dev/null && cd 'out/Track 2' && "
              "sha256sum Notes Story | cut -c1-8")
              .out == "29d6995b\n5f635ff1\n");
    CHECK_THAT(unpack_path(cds.scratch / "cds/disc.bin").faults,
               says("a part is not read: the data after the end of its volume"));
    // A search of the folder enters each CD once, by its cue sheet.
    CHECK_THAT(cds("coverdisc list cds --recursive --json").out,
               says("disc.cue/Track 2/Story") && says("mixed.cue/README.TXT") &&
                   !says("disc.bin/") && !says("ses2.iso/"));
}

TEST_CASE("data is found after audio, whatever the size of its sectors and its address") {
    const SampleCds cds;
    const Unpacked extra = unpack_path(cds.scratch / "cds/extra.cue");
    const Unpacked mixed = unpack_path(cds.scratch / "cds/mixed.cue");
    CHECK(extra.files.size() == 2);
    CHECK(mixed.files == Texts{{"README.TXT", "first edition\n"}});
    CHECK_THAT(extra.faults, says("a part is not read: 1 audio track") && !says("error"));
}

TEST_CASE("a track that is missing, or has no file system, is named") {
    const SampleCds cds;
    cds("cd cds && head -c 99999 /dev/zero >ses2.iso");
    CHECK_THAT(unpack_path(cds.scratch / "cds/multi.cue").faults,
               says("not read: track 2, which has no known file system"));
    cds("rm cds/ses2.iso");
    CHECK_THAT(unpack_path(cds.scratch / "cds/multi.cue").faults,
               says("error") && says("line 6: its image, ses2.iso, is not beside it"));
}

TEST_CASE("a volume may go on into the next track") {
    if (lacks_genisoimage()) {
        return;
    }
    const Console console;
    const std::string text = sample_text(200'000);
    write_text(console.scratch / "in/long", text);
    console("genisoimage -quiet -o it.iso in");
    write_text(console.scratch / "it.bin", raw_sectors(read_text(console.scratch / "it.iso"), 2));
    write_text(console.scratch / "it.cue", "FILE it.bin BINARY\nTRACK 1 MODE2/2352\nINDEX 1 0:0:0\n"
                                           "TRACK 2 MODE2/2352\nINDEX 0 0:0:50\nINDEX 1 0:1:0\n");
    const Unpacked it = unpack_path(console.scratch / "it.cue");
    CHECK(it.faults.empty());
    CHECK(it.files.at("LONG") == text);
}

TEST_CASE("High Sierra is read, in raw sectors too") {
    const std::string image =
        Console{}("gunzip <'" + container_sample("sierra.iso.gz").string() + "'").out;
    const Unpacked it = unpack(GENERATE(false, true) ? raw_sectors(image, 1) : image);
    CHECK_THAT(it.description, says("a High Sierra CD-ROM 'CDROM'"));
    CHECK(it.files == Texts{{"README.TXT", "first edition\n"}});
    CHECK(it.entries.at("README.TXT").modified->iso_8601() == "2026-12-29T13:26:56");
}

TEST_CASE("zisofs files are unpacked and verified") {
    const Console console;
    const std::string numbers =
        unpack_path(container_sample("zisofs.iso.gz")).files.at("numbers.txt");
    CHECK(numbers.size() == 108'894);
    CHECK(numbers == console("seq 20000").out);
    std::string image = console("gunzip <'" + container_sample("zisofs.iso.gz").string() + "'").out;
    image[image.find("\x37\xE4\x53\x96") + 5000] ^= 1;
    CHECK_THAT(unpack(image).faults, says("it/numbers.txt: its data is damaged"));
}

TEST_CASE("Joliet's long names go with the types and forks of the other tree") {
    if (lacks_genisoimage()) {
        return;
    }
    const Console console;
    // All of these have short names that differ only in a number.
    std::map<std::string, MacFile> files;
    for (const std::string folder : {"Long folder one/In/", "Long folder two/In/"}) {
        for (const std::string name :
             {"Long name one", "Long name two", "Long name, no data", "Long name, none too"}) {
            const bool is_program = name.find(',') != std::string::npos;
            const MacFile file{name, is_program ? "" : folder + name, name + folder,
                               is_program ? "APPL" : "TEXT"};
            files[folder + name] = file;
            write_text(console.scratch / "in" / folder / name,
                       field(mac_binary(file), is_program ? 256 : 384));
        }
    }
    REQUIRE(console("echo 1 >in/short-only && echo 2 >'in/Only in Joliet' && genisoimage -quiet -J "
                    "-apple -XA "
                    "--macbin -hide 'Only*' -hide-joliet short-only -o it in")
                .status == 0);
    const Unpacked it = unpack_path(console.scratch / "it");
    CHECK(it.faults.empty());
    CHECK(it.entries.size() == files.size() + 2);
    CHECK(it.files.at("SHORT_ON") == "1\n");
    CHECK(it.files.at("Only in Joliet") == "2\n");
    for (const auto& [path, file] : files) {
        INFO(path);
        CHECK(it.files.at(path) == file.data);
        CHECK(it.resources.at(path) == file.resource);
        CHECK(it.entries.at(path).finder.type() == file.type);
    }

    console("mkdir -p acorn/_Application && echo 1 >'acorn/A long name' && echo 2 >acorn/Typed,fff "
            "&& genisoimage -quiet -J -o it acorn");
    const Unpacked acorn = unpack(with_archimedes_blocks(read_text(console.scratch / "it")));
    CHECK(acorn.files == Texts{{"!Application/", ""}, {"A long name", "1\n"}, {"Typed", "2\n"}});
    CHECK(acorn.entries.at("A long name").file_type == riscos::FileType::text);
}

TEST_CASE("a file in sectors of video is refused, and not cut to 2048 bytes of each") {
    if (lacks_genisoimage()) {
        return;
    }
    std::string image =
        Console{}("mkdir in && echo film >in/film && genisoimage -quiet -XA in").out;
    image[image.find("XA", image.find("FILM.;1")) - 2] = 0x15;
    CHECK_THAT(unpack(image).faults, says("it/FILM: it is stored as CD video or sound"));
}

TEST_CASE("a hybrid CD-ROM is known despite rubbish in its partition map, or an HFS Plus side") {
    if (lacks_genisoimage()) {
        return;
    }
    const Console console;
    std::string image =
        console("mkdir in && echo 1 >in/file && genisoimage -quiet -hfs -part in").out;
    put(image, 514, "\xFE\xFE");
    put(image, 1026, "\xFE\xFE");
    CHECK_THAT(unpack(image).description, says("the HFS side of a hybrid CD-ROM"));

    put(image, 0, field(field("", 1024) + "H+" + big(4, 2), 2048));
    CHECK_THAT(unpack(image).faults,
               says("only the ISO side can be read, since it is an HFS Plus volume"));
}
