// New floppies and archives: read back, read by other tools, and held against their formats' rules.

#include "support/acorn_containers.hpp"
#include "support/catch.hpp"
#include "support/mac_containers.hpp"
#include "support/shell.hpp"
#include "support/volumes.hpp"

#include <bit>

using namespace coverdisc;
using namespace test;

namespace {

/// Has `acorn` and `mac`, archives of files from each machine.
struct Workbench : Console {
    const MacFile letter{"Caf\x8E 1/2", sample_text(3000), sample_text(1500, 2)};

    Workbench() {
        write_text(scratch / "acorn",
                   spark_directory("!App", spark_directory("Empty", "") +
                                               spark_member({"Notes/txt", sample_text(7000)})) +
                       spark_member({"code\xA3", "ARM", 0x8000, 0x8004}) +
                       spark_member({"None", ""}) + spark_end);
        write_text(scratch / "mac", compact_pro({letter, {"Game", "", "code", "APPL"}}));
    }

    /// Returns the warnings.
    std::string convert(const std::string& in, const std::string& out) const {
        const Outcome outcome = (*this)("coverdisc convert '" + in + "' '" + out + "'");
        INFO(outcome.err);
        REQUIRE(outcome.status == 0);
        return outcome.err;
    }

    Unpacked operator[](const std::string& name) const { return unpack_path(scratch / name); }
};

void check_same_files(const Unpacked& copy, const Unpacked& original) {
    CHECK(copy.faults.empty());
    CHECK((copy.files == original.files));
    CHECK((copy.resources == original.resources));
    for (const auto& [path, entry] : original.entries) {
        INFO(path);
        const Entry& again = copy.entries.at(path);
        CHECK(again.stamp == entry.stamp);
        CHECK(again.file_type == entry.file_type);
        CHECK(again.finder.type() == entry.finder.type());
        CHECK(again.finder.creator() == entry.finder.creator());
        CHECK(again.modified == entry.modified);
        CHECK(again.created == entry.created);
    }
}

std::uint32_t word_in(const std::string& bytes, std::size_t at, int size = 4) {
    std::uint32_t word = 0;
    while (size-- > 0) {
        word = word << 8 | static_cast<std::uint8_t>(bytes.at(at + size));
    }
    return word;
}

std::uint32_t folded(std::uint64_t sum) {
    return (sum ^ sum >> 8 ^ sum >> 16 ^ sum >> 24) & 0xFF;
}

/// What RISC OS's *CheckMap asks of an E floppy's map and root.
void check_e_floppy(const std::string& disc) {
    REQUIRE(disc.size() == 819'200);
    CHECK(disc.substr(0, 1024) == disc.substr(1024, 1024));
    CHECK(disc.substr(3, 21) == big(0xFF'0A05'0202'0F07, 7) + big(0x0100'0001'2005, 6) +
                                    little(0x203, 4) + little(819'200, 4));
    std::uint64_t sum = 0;
    for (std::size_t at = 1024; at > 0; at -= 4) {
        sum = (sum & 0xFFFF'FFFF) + (sum >> 32) + (word_in(disc, at - 4) & (at == 4 ? ~255U : ~0U));
    }
    CHECK(folded(sum) == word_in(disc, 0, 1));

    // Fragments fill the map, each of two sectors or more, and only the last may be free.
    std::uint32_t free_link = 0;
    std::size_t at = 64;
    for (std::uint32_t id = 2; at < 864; ++id) {
        const std::uint32_t stated = word_in(disc, at, 2) & 0x7FFF;
        CHECK((stated == id || stated == 0));
        free_link = stated == 0 ? static_cast<std::uint32_t>(8 * at - 8) : 0;
        for (++at; word_in(disc, at++, 1) < 0x80;) {
        }
    }
    CHECK(at == 864);
    CHECK(word_in(disc, 1, 2) == 0x8000 + free_link);

    const std::string root = disc.substr(2048, 2048);
    CHECK(root.substr(0, 5) == root.substr(0x7FA, 5));
    std::size_t end = 5;
    while (root[end] != 0) {
        end += 26;
    }
    std::uint32_t check = 0;
    for (at = 0; at < 0x7FC;) {
        const int size = at + 4 <= end || at >= 0x7D8 ? 4 : 1;
        check = word_in(root, at, size) ^ std::rotr(check, 13);
        at = at + size == end ? 0x7D8 : at + size;
    }
    CHECK(folded(check) == word_in(root, 0x7FF, 1));
}

} // namespace

TEST_CASE("files come back from a new container with their types and dates, and no warning") {
    const Workbench bench;
    const auto [in, out] = GENERATE(table<std::string, std::string>(
        {{"acorn", "new.adf"}, {"acorn", "new.zip"}, {"mac", "new.dsk"}, {"mac", "new.zip"}}));
    CHECK_THAT(bench.convert(in, out), says("wrote") && !says("warning"));
    check_same_files(bench[out], bench[in]);

    const std::string first = read_text(bench.scratch / out);
    fs::remove(bench.scratch / out);
    bench.convert(in, out);
    CHECK((read_text(bench.scratch / out) == first));
}

TEST_CASE("real discs and archives come back from each container that suits them") {
    if (skip_unless(fs::exists(corpus_path("mac-later")), "the corpus of containers")) {
        return;
    }
    const auto [in, floppy] = GENERATE(
        table<std::string, std::string>({{"mac-later/dropstuff_6_maximum.sit", "new.dsk"},
                                         {"mac-later/DART-153.sit", "new.dsk"},
                                         {"riscos-more/adfs/e-drivers.adf.gz", "new.adf"},
                                         {"riscos-more/dfs/two-sides.dsd.gz", "new.adf"}}));
    const Workbench bench;
    const Unpacked original = unpack_path(corpus_path(in));
    for (const std::string& out : {floppy, std::string{"new.zip"}}) {
        INFO(in << " as " << out);
        bench.convert(corpus_path(in), out);
        check_same_files(bench[out], original);
    }
}

TEST_CASE("a map or an adventure goes in as its folder, and plays from there") {
    const Workbench bench;
    bench.convert("world", "world.adf");
    bench.convert("world", "world.zip");
    for (const std::string name : {"world.adf", "world.zip"}) {
        CHECK(to_hex(bench[name].entries.at("!World/MapData").file_type.value()) == "436");
        CHECK_THAT(bench("coverdisc check " + name).out, says("a !Risk map of 42 territories"));
    }
    CHECK_THAT(bench.convert("primer", "primer.dsk"), says("its lines end in LF"));
    CHECK(bench["primer.dsk"].entries.at("Primer/AdVent.DAT").finder.type() == "TEXT");
    CHECK(bench.play("primer.dsk", "") == bench.play("primer", ""));
}

TEST_CASE("a map whose files have lost their types is given them again") {
    const Workbench bench;
    bench("coverdisc extract world -o Plain && cd Plain && for f in *,*; do mv $f ${f%,*}; done");
    const std::string out = GENERATE("new.adf", "new.zip");
    bench.convert("Plain", out);
    CHECK(to_hex(bench[out].entries.at("Plain/MapData").file_type.value()) == "436");
    CHECK(to_hex(bench[out].entries.at("Plain/Sprites").file_type.value()) == "ff9");
}

TEST_CASE("the editor exports a map as it is now, with the other files in its folder") {
    const Workbench bench;
    bench("coverdisc extract world -o '!Mine' && echo Hello >'!Mine/A long ReadMe,fff'");
    const std::string before = read_text(bench.scratch / "!Mine/MapData,436");
    const auto [key, name, read_me] = GENERATE(table<std::string, std::string, std::string>(
        {{"Return", "Mine.adf", "A\u00A0long\u00A0Rea"}, {"z", "Mine.zip", "A long ReadMe"}}));
    write_text(bench.scratch / "script",
               "key Tab\nkey e\ntype Thule\nkey Ctrl+E\nkey " + key + "\nwait 5\n");
    REQUIRE(bench("coverdisc edit '!Mine' --headless --script script && "
                  "cp $(find . -name 'Mine.*') .")
                .status == 0);
    const Unpacked it = bench[name];
    CHECK_THAT(it.files.at("!Mine/MapData"), says("eluhT"));
    CHECK(it.files.at("!Mine/" + read_me) == "Hello\n");
    CHECK(to_hex(it.entries.at("!Mine/!Run").file_type.value()) == "feb");
    CHECK(read_text(bench.scratch / "!Mine/MapData,436") == before);
}

TEST_CASE("an ADFS floppy obeys the rules of its map and directories, however full it is") {
    const Workbench bench;
    const std::size_t sectors = GENERATE(0, 1, 794, 795, 796);
    const std::string data = std::string(1024 * sectors, 'x');
    write_text(bench.scratch / "in/File,ffd", data);
    bench.convert("in", "new.adf");
    check_e_floppy(read_text(bench.scratch / "new.adf"));
    CHECK((bench["new.adf"].files.at("File") == data));
}

TEST_CASE("small files share fragments when an ADFS floppy would otherwise be full") {
    const Workbench bench;
    for (int n = 0; n < 7 * 77; ++n) {
        write_text(bench.scratch / "in" / std::to_string(n % 7) / std::to_string(n),
                   std::to_string(n));
    }
    bench.convert("in", "new.adf");
    check_e_floppy(read_text(bench.scratch / "new.adf"));
    CHECK((bench["new.adf"].files == bench["in"].files));
}

TEST_CASE("an ADFS directory is sorted by its names in capitals") {
    const Workbench bench;
    const std::vector<std::string> in_order{"!x", "a", "apple", "a_", "Zed", "_u"};
    for (const std::string& name : in_order) {
        write_text(bench.scratch / "in" / name, "text");
    }
    bench.convert("in", "new.adf");
    const std::string disc = read_text(bench.scratch / "new.adf");
    for (std::size_t i = 0; i < in_order.size(); ++i) {
        CHECK(disc.substr(2048 + 5 + 26 * i, 10) == field(in_order[i] + '\r', 10));
    }
}

TEST_CASE("names that must change are said, and stay apart") {
    const Workbench bench;
    for (const char* name : {"Chapter one, part 1", "Chapter one, part 2", "50%", "same", "SAME",
                             "A name that is too long even for the Mac"}) {
        write_text(bench.scratch / "in" / name, name);
    }
    CHECK_THAT(bench.convert("in", "new.adf"),
               says("ADFS shortens a name to 10 characters") &&
                   says("in/50%: it is renamed '50_'") &&
                   says("'same~2', because another in its folder has that name"));
    CHECK(bench["new.adf"].files.size() == 6);
    CHECK(bench["new.adf"].files.at("Chapter\u00A0~2") == "Chapter one, part 2");

    CHECK_THAT(bench.convert("in", "new.dsk"), says("'A name that is too long even fo'"));
    CHECK(bench["new.dsk"].files.size() == 6);
    CHECK_THAT(bench.convert("in", "new.zip"), !says("warning"));
}

TEST_CASE("names stay in the Mac script that they were read in") {
    const Workbench bench;
    const std::string map_in_shift_jis = "\x92\x6E\x90\x7D";
    write_text(bench.scratch / "japanese", compact_pro({{map_in_shift_jis, "abc", ""}}));
    const std::string out = GENERATE("new.dsk", "new.bin");
    CHECK_THAT(bench("coverdisc convert japanese/Folder/地図 " + out + " --names shift-jis").err,
               !says("renamed"));
    CHECK_THAT(read_text(bench.scratch / out), says('\4' + map_in_shift_jis));
    CHECK(bench[out].files.at("地図") == "abc");
}

TEST_CASE("a name that only looks typed comes back whole from a zip") {
    const Workbench bench;
    write_text(bench.scratch / "sums",
               compact_pro({{"Prices,100", "a", ""}, {"10,20-30", "b", ""}}));
    bench.convert("sums", "new.zip");
    check_same_files(bench["new.zip"], bench["sums"]);
}

TEST_CASE("a creation date from a Mac whose clock was never set is kept") {
    const Workbench bench;
    // MacBinary I has no checksum. The date is a day after the start of 1904.
    write_text(bench.scratch / "old.bin",
               field(field(std::string{"\0\3Old", 5}, 65) + "TEXTttxt", 83) + big(3, 4) +
                   big(0, 4) + big(86'400, 4) + field(big(86'400, 4), 33) + field("abc", 128));
    bench.convert("old.bin", "new.zip");
    CHECK(bench["new.zip"].entries.at("Old").created == Time::from_calendar(1904, 1, 2, 0, 0, 0));
}

TEST_CASE("nothing is written if no file can be read, and a zip is not packed into itself") {
    const Workbench bench;
    std::string zip = zip_archive({{"bad", "spoilt"}}, 3);
    zip[zip.find("spoilt")] = 'S';
    write_text(bench.scratch / "bad.zip", zip);
    const std::string out = GENERATE("new.adf", "new.dsk", "new.zip");
    CHECK_THAT(bench("coverdisc convert bad.zip " + out).err, says("nothing is written"));
    CHECK_FALSE(fs::exists(bench.scratch / out));

    bench.convert(".", out);
    CHECK_THAT(bench("coverdisc convert . --force " + out).err, says("into itself"));
}

TEST_CASE("what the other machine cannot keep is said") {
    const Workbench bench;
    CHECK_THAT(bench.convert("mac", "new.adf"),
               says("Game: its resource fork, Mac type and creator are not kept"));
    CHECK_THAT(bench.convert("acorn", "new.dsk"), says("addresses are not kept"));
}

TEST_CASE("what does not fit is refused, and nothing is written") {
    const Workbench bench;
    write_text(bench.scratch / "large/File", std::string(1500 * 1024, 'x'));
    bench("mkdir many && cd many && touch $(seq 78)");
    const auto [arguments, cause] = GENERATE(table<std::string, std::string>(
        {{"large out.adf", "needs at least 1500K, and an 800K ADFS E floppy has room for 796K"},
         {"large out.dsk", "a 1440K HFS floppy has room for 1426K"},
         {"many out.adf", "78 files and folders, and an ADFS directory has room for 77"},
         {"large out.bin", "MacBinary holds one file"}}));
    const Outcome outcome = bench("coverdisc convert " + arguments);
    CHECK(outcome.status == 1);
    CHECK_THAT(outcome.err, says(cause));
    CHECK(bench("ls out.*").status != 0);
}

TEST_CASE("a file that cannot be read is left out, and the rest are written") {
    const Workbench bench;
    std::string archive = read_text(bench.scratch / "mac");
    archive[archive.find("code")] = 'C';
    write_text(bench.scratch / "mac", archive);
    const std::string out = GENERATE("new.dsk", "new.zip");
    const Outcome outcome = bench("coverdisc convert mac " + out);
    CHECK(outcome.status == 1);
    CHECK_THAT(outcome.err, says("Folder/Game") && says("wrote 1 file"));
    CHECK(bench[out].entries.size() == 1);
}

TEST_CASE("hfsutils finds every file on a new floppy by its name, and can add to it") {
    if (skip_unless(is_installed("hmount"), "hfsutils")) {
        return;
    }
    const Workbench bench;
    bench("coverdisc extract mac -o in");
    // Enough for a catalogue of three levels, and for the larger floppy.
    for (int n = 0; n < 200; ++n) {
        write_text(bench.scratch / "in" / ((n % 2 == 0 ? "a" : "B") + std::to_string(n)),
                   field(std::to_string(n), 5000));
    }
    CHECK_THAT(bench.convert("in", "new.dsk"), says("a 1440K HFS floppy"));
    const auto hfs = [&](const std::string& command) {
        return bench("export HOME=$PWD && hmount new.dsk >/dev/null && " + command);
    };
    CHECK(hfs("mkdir out && for f in in/[aB]*; do hcopy -r :${f#in/} out && "
              "cmp $f out/${f#in/} || exit 1; done")
              .status == 0);
    CHECK_THAT(hfs("hls -l :Folder").out, says("APPL/ttxt") && says("Jun 15  1995"));
    CHECK(hfs("hcopy -m ':Folder:Caf*' letter.bin && hcopy -r acorn :Added").status == 0);
    CHECK(bench["letter.bin"].resources.at("Café 1:2") == bench.letter.resource);
    CHECK(bench["new.dsk"].files.at("Added") == read_text(bench.scratch / "acorn"));
    CHECK(bench["new.dsk"].files.at("Folder/Café 1:2") == bench.letter.data);
}

TEST_CASE("unzip and unar read a new zip") {
    if (skip_unless(is_installed("unzip") && is_installed("unar"), "unzip and unar")) {
        return;
    }
    const Workbench bench;
    bench.convert("acorn", "acorn.zip");
    CHECK(bench("unzip -tq acorn.zip").status == 0);
    CHECK(bench("unzip -p acorn.zip '!App/Notes.txt'").out == sample_text(7000));
    CHECK_THAT(bench("unzip -Zv acorn.zip").out, says("Acorn SparkFS") && says("Acorn RISC OS"));
    // RISC OS takes the type from the local header, and other readers from the central one.
    const std::string zip = read_text(bench.scratch / "acorn.zip");
    const std::string acorn =
        zip_field(0x4341, "ARC0" + little(0x8000, 4) + little(0x8004, 4) + field("\3", 8));
    CHECK(zip.find(acorn) < zip.rfind(acorn));

    bench.convert("mac", "mac.zip");
    CHECK(bench("unzip -tq mac.zip").status == 0);
    CHECK(bench("unar -q -D -o out mac.zip").status == 0);
    const Unpacked out = bench["out"];
    CHECK(out.resources.at("Folder/Game") == "code");
    CHECK(out.entries.at("Folder/Game").finder.type() == "APPL");

    bench.convert("world", "undated.zip");
    CHECK(bench("lsar -l undated.zip").err.empty());
}

TEST_CASE("macutils and unar read new MacBinary") {
    if (skip_unless(is_installed("macsave") && is_installed("unar"), "macutils and unar")) {
        return;
    }
    const Workbench bench;
    const MacFile file{"Letter", bench.letter.data, bench.letter.resource};
    write_text(bench.scratch / "one", compact_pro({file}));
    bench.convert("one/Folder/Letter", "new.bin");
    CHECK(bench["new.bin"].entries.at("Letter").modified->iso_8601() == "1995-06-15T12:00:00");
    CHECK(bench("macsave -3 <new.bin && cat Letter.data Letter.rsrc").out ==
          file.data + file.resource);
    CHECK(bench("unar -q -D -o out new.bin && cat out/Letter").out == file.data);
    CHECK(bench["out"].entries.at("Letter").finder.creator() == "ttxt");
}
