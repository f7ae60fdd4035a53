// What archives and folders keep about a file besides its data.

#include "formats/codecs/crc.hpp"
#include "support/acorn_containers.hpp"
#include "support/catch.hpp"
#include "support/mac_containers.hpp"
#include "support/shell.hpp"
#include "support/volumes.hpp"

using namespace coverdisc;
using namespace test;

namespace {

std::string codes_of(const Unpacked& it, const std::string& path) {
    const mac::FinderInfo& finder = it.entries.at(path).finder;
    return finder.type().value_or("") + '/' + finder.creator().value_or("");
}

} // namespace

TEST_CASE("BBC Micro addresses are not a type and a date") {
    const auto [load, exec] =
        GENERATE(table<std::uint32_t, std::uint32_t>({{0xFFFF'0900, 0xFFFF'0900},
                                                      {0xFFFF'0E00, 0xFFFF'802B},
                                                      {0xFFFF'FFFF, 0xFFFF'FFFF},
                                                      {0xFFF1'2345, 0xFFF1'2345}}));
    const std::string extra = zip_field(0x4341, "ARC0" + little(load, 4) + little(exec, 4));
    const Console console;
    write_text(console.scratch / "it", zip_archive({{"Game", "6502", extra}}, 13));
    console("coverdisc extract it -o out");
    for (const char* path : {"it", "out"}) {
        const Entry game = unpack_path(console.scratch / path).entries.at("Game");
        CHECK_FALSE(game.file_type);
        CHECK(game.stamp == riscos::Stamp{load, exec});
        CHECK(game.modified->iso_8601() == "1998-01-01T12:00:00");
    }
    // A machine whose clock was never set, and a BBC file that RISC OS has stamped since.
    CHECK(riscos::Stamp{0xFFFF'FF00, 0x6E7}.type() == riscos::FileType::text);
    CHECK(riscos::Stamp{0xFFFF'1748, 0xBB21'8F00}.type() == riscos::FileType{0xF17});
}

TEST_CASE("zips from a Mac keep their names, types and forks") {
    CHECK(codes_of(unpack_path(container_sample("zipit.zip")), "Café ƒ/Résumé™") == "TEXT/ttxt");
    const Unpacked maczip = unpack_path(container_sample("maczip.zip"));
    CHECK(maczip.files.size() == 1);
    CHECK(maczip.resources.at("Notes").size() == 286);

    const MacFile file{"Caf\x8E", sample_text(6000), "fork"};
    const auto early = [](int flags) {
        return zip_field(0x07C8, "JLEE" + field("TEXTttxt", 16) + big(2'885'976'000, 4) +
                                     big(2'886'062'400, 4) + big(flags, 4));
    };
    for (const std::vector<ZipMember>& members :
         {maczip_members({"Caf\xE9", file.data, file.resource}, file.name),
          std::vector{zipit_member(file)},
          std::vector<ZipMember>{{file.name + 'd', file.data, early(1)},
                                 {file.name + 'r', file.resource, early(0)}}}) {
        const Unpacked it = unpack(zip_archive(members, 7));
        CHECK(it.faults.empty());
        CHECK(it.files.size() == 1);
        CHECK(it.files.at("Café") == file.data);
        CHECK(it.resources.at("Café") == "fork");
        CHECK(codes_of(it, "Café") == "TEXT/ttxt");
        CHECK(it.entries.at("Café").created->iso_8601() == "1995-06-14T12:00:00");
    }
}

TEST_CASE("a zip's Unicode path is used, unless the member has been renamed since") {
    CHECK(unpack_path(container_sample("unicode-path.zip")).files.contains("Søren Ærø.txt"));
    const std::string extra =
        zip_field(0x7075, '\1' + little(codecs::crc_32(to_bytes("Old")), 4) + "Öld");
    CHECK(unpack(zip_archive({{"N\x81", "", extra}}, 0)).files.contains("Nü"));
}

TEST_CASE("the forks that unar, Basilisk II and Netatalk keep beside a file are joined to it") {
    const Unpacked unar = unpack_path(container_sample("unar-folder"));
    CHECK(unar.files.size() == 1);
    CHECK(codes_of(unar, "Letter") == "TEXT/test");
    CHECK(unar.resources.at("Letter").size() == 316);
    CHECK(unpack_path(container_sample("unar-folder/Letter.rsrc")).resources == unar.resources);
    const Unpacked basilisk = unpack_path(container_sample("basilisk.zip"));
    CHECK(basilisk.files.size() == 1);
    CHECK(codes_of(basilisk, "Saved") == "SAVE/test");
    CHECK(basilisk.resources.at("Saved").size() == 316);

    const std::string companion = apple_double({"", "", "fork"});
    const Unpacked it = unpack(zip_archive({{"Alone.rsrc", companion},
                                            {"Bare", "data"},
                                            {"Bare.rsrc", "not AppleDouble"},
                                            {"Bare.rsrc.rsrc", companion},
                                            {"Shared", "data"},
                                            {".AppleDouble/Shared", companion},
                                            {".rsrc/Stray", "kept"}},
                                           3));
    CHECK(it.resources == std::map<std::string, std::string>{
                              {"Alone", "fork"}, {"Bare.rsrc", "fork"}, {"Shared", "fork"}});
    CHECK(it.files.at(".rsrc/Stray") == "kept");
    CHECK(it.entries.size() == 5);
}

TEST_CASE("folders of sidecars within each other are followed only so deep") {
    std::string path;
    for (int depth = 0; depth < 10'000; ++depth) {
        path += ".rsrc/";
    }
    CHECK_THAT(unpack(zip_archive({{path + "File"}}, 3)).faults, says("100"));
}

TEST_CASE("MacBinary may have a name in UTF-8, and version I rubbish in its header") {
    CHECK(unpack_path(container_sample("utf8-name.bin")).files.contains("Mender™ 2"));
    CHECK(unpack(mac_binary({"Capture d\xD5\x8E"
                             "cran"}))
              .files.contains("Capture d’écran"));
    CHECK(unpack_path(container_sample("mb1-junk.bin")).description == "a MacBinary I file");

    std::string wrapped = mac_binary({"Letter", "data", "fork"}, 1);
    put(wrapped, 99, std::string(29, 'J'));
    const Unpacked it = unpack(wrapped);
    CHECK(it.faults.empty());
    CHECK(it.files.at("Letter") == "data");
    CHECK(it.entries.at("Letter").finder == mac::FinderInfo::from(bytes_of("TEXTttxt")));
    CHECK(recognise_container(Source{to_bytes(wrapped + field("", 500))}) == nullptr);
}

TEST_CASE("the first version of AppleSingle has dates") {
    const Entry letter = unpack_path(container_sample("v1.as")).entries.at("Letter");
    CHECK(letter.created->iso_8601() == "1989-01-01T00:00:00");
    CHECK(letter.modified->iso_8601() == "1990-06-01T00:00:00");
}

TEST_CASE("--names gives the encoding of names in every kind of container") {
    const std::string name = "\x83\x5C\x83\x74\x83\x67";
    const MacFile file{name, "data"};
    for (const std::string& container :
         {mac_binary(file), apple_single(file), compact_pro({file}), stuffit(file, 0, "data"),
          mfs_disc({file}), zip_archive({{"Dir\\" + name}}, 0), spark_member({name}) + spark_end,
          hard_disc({{name}})}) {
        const std::string path = unpack(container, {.names = "Shift-JIS"}).entries.begin()->first;
        CHECK(path.substr(path.find('/') + 1) == "ソフト");
    }
    const Console console;
    for (const char* sample : {"japanese.hfs.gz", "japanese.iso.gz"}) {
        CHECK_THAT(
            console("coverdisc list --names shift-jis '" + container_sample(sample).string() + "'")
                .out,
            says("はじめに"));
    }
    CHECK(unpack(mac_binary({"a\x82"}), {.names = "shift-jis"}).files.contains("a\uFFFD"));
    const Outcome unknown = console("coverdisc list world --names klingon");
    CHECK(unknown.status == 2);
    CHECK_THAT(unknown.err, says("'klingon' is not an encoding"));
}

TEST_CASE("an HFS volume or one of its files may name its script") {
    const std::string disc =
        Console{}("gunzip <'" + container_sample("japanese.hfs.gz").string() + "'").out;
    const auto with = [&](std::size_t at, const std::string& bytes) {
        return std::string{disc}.replace(at, bytes.size(), bytes);
    };
    CHECK(unpack(with(1024 + 108, "enc\1")).files.contains("はじめに"));
    CHECK_FALSE(
        unpack(with(1024 + 108, "enc\1"), {.names = "macintosh"}).files.contains("はじめに"));
    CHECK_THAT(unpack(with(1024 + 108, "enc\x09")).faults, says("script 9") && says("--names"));
    // The file's record starts 4 bytes before its type.
    CHECK(unpack(with(disc.find("TEXTttxt") - 4 + 64, "\x81")).files.contains("はじめに"));
}

TEST_CASE("extract writes AppleDouble files in the one layout that macOS takes") {
    const Console console;
    write_text(console.scratch / "it", mac_binary({"Letter", "data", "fork"}));
    console("coverdisc extract it -o out && touch out/Letter");
    std::string written = read_text(console.scratch / "out/._Letter");
    put(written, 8, field("", 16));
    CHECK(written == apple_double({"Letter", "data", "fork"}));
    const Entry letter = unpack_path(console.scratch / "out").entries.at("Letter");
    CHECK(letter.created->iso_8601() == "1995-06-14T12:00:00");
    CHECK(letter.modified->iso_8601() == "1995-06-15T12:00:00");
}

TEST_CASE("an AppleDouble file that has more than coverdisc understands is copied as it is") {
    std::string companion = apple_double({"", "", "fork"});
    put(companion, 70, "more");
    const Console console;
    write_text(console.scratch / "it",
               zip_archive({{"File", "data"}, {"__MACOSX/._File", companion}}, 3));
    console("coverdisc extract it -o out");
    CHECK(read_text(console.scratch / "out/._File") == companion);
}

TEST_CASE("what version 0.1.0 extracted still opens whole") {
    const Console console;
    console("tar xzf '" + container_sample("extracted-by-0.1.0.tar.gz").string() + "'");
    // Extracting it again gives the layout that macOS takes.
    console("coverdisc extract extracted -o again");
    CHECK(read_text(console.scratch / "again/._Café 100%%0D").substr(24, 6) ==
          big(2, 2) + big(9, 4));
    const Unpacked it = unpack_path(console.scratch / GENERATE("extracted", "again"));
    const std::string letter = "Café 100%\r";
    CHECK(it.files == std::map<std::string, std::string>{{letter, "Dear Mac\r"},
                                                         {"Notes", "Notes"},
                                                         {"beeb", "beeb"},
                                                         {"code", "code"},
                                                         {std::string(300, 'n'), "nnnnn"}});
    CHECK(it.resources.at(letter) == "a resource fork");
    CHECK(it.entries.at(letter).finder == mac::FinderInfo::from(bytes_of("TEXTttxt\x20")));
    CHECK(it.entries.at(letter).created->iso_8601() == "1995-06-14T12:00:00");
    CHECK(it.entries.at("Notes").file_type == riscos::FileType::text);
    CHECK(it.entries.at("beeb").stamp == riscos::Stamp{0xFFFF'0E00, 0xFFFF'8023});
    CHECK(it.entries.at("code").stamp == riscos::Stamp{0x8000, 0x8004});
}
