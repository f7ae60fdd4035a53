// Real containers, against tables made by other tools.

#include "formats/base/text.hpp"
#include "support/catch.hpp"
#include "support/shell.hpp"
#include "support/volumes.hpp"

#include <fmt/core.h>

using namespace coverdisc;
using namespace test;

namespace {

using Row = std::vector<std::string>;

bool lacks_corpus() {
    return skip_unless(fs::exists(corpus_path("mac-containers")), "the corpus of containers");
}

std::map<std::string, std::vector<Row>> members_by_file(const fs::path& folder) {
    std::map<std::string, std::vector<Row>> by_file;
    for (const Row& row : read_table(folder / "members.tsv")) {
        by_file[row[0]].push_back(row);
    }
    return by_file;
}

/// Gathers bytes and what their SHA-256 should be, for one run of sha256sum.
class Hashes {
public:
    void expect(const std::string& bytes, const std::string& hash, const std::string& label) {
        const std::string name =
            std::to_string(++count_) + ' ' + text::printable(label.substr(label.rfind('/') + 1));
        write_text(console_.scratch / "files" / name, bytes);
        sums_ += hash + "  files/" + name + '\n';
    }

    void check(int least) const {
        write_text(console_.scratch / "sums", sums_);
        const Outcome outcome = console_("sha256sum --check --quiet sums");
        CHECK(outcome.out.empty());
        CHECK(outcome.status == 0);
        CHECK(count_ >= least);
    }

private:
    Console console_;
    std::string sums_;
    int count_ = 0;
};

/// What is in a container, and the same again after `extract`.
std::vector<Unpacked> both_ways(const fs::path& file, const std::string& password,
                                std::size_t count) {
    const Console console;
    const Outcome outcome = console(
        fmt::format("coverdisc extract '{}' -o out --password '{}'", file.string(), password));
    CHECK(outcome.status == 0);
    std::vector both{unpack_path(file, {.password = password}),
                     unpack_path(console.scratch / "out")};
    for (const Unpacked& it : both) {
        CHECK(it.entries.size() == count);
        CHECK_THAT(it.faults, !says("error"));
    }
    return both;
}

std::string as_in_table(const std::optional<std::string>& code) {
    std::string shown;
    for (const char c : code.value_or("-")) {
        shown += c >= 0 && c < ' ' ? fmt::format("\\x{:02x}", c) : std::string{c};
    }
    return shown;
}

} // namespace

TEST_CASE("every member of every RISC OS container has its path, type and bytes") {
    if (lacks_corpus()) {
        return;
    }
    const fs::path folder = corpus_path("riscos-containers");
    std::map<std::string, std::string> passwords;
    for (const Row& row : read_table(folder / "MANIFEST.tsv")) {
        passwords[row[0]] = row[6];
    }
    Hashes hashes;
    for (const auto& [file, rows] : members_by_file(folder)) {
        INFO(file);
        for (const Unpacked& it : both_ways(folder / file, passwords[file], rows.size())) {
            CHECK(it.faults.empty());
            for (const Row& row : rows) {
                INFO(row[1]);
                const auto type = it.entries.at(row[1]).file_type;
                CHECK((type ? to_hex(*type) : "") == row[2]);
                hashes.expect(it.files.at(row[1]), row[4], row[1]);
            }
        }
    }
    hashes.check(2 * 251);
}

TEST_CASE("every member of every Mac container has its path, codes and forks") {
    if (lacks_corpus()) {
        return;
    }
    Hashes hashes;
    for (const char* name : {"mac-containers", "mac-later"}) {
        const fs::path folder = corpus_path(name);
        for (const auto& [file, rows] : members_by_file(folder)) {
            INFO(file);
            const bool has_sidecars = file.starts_with("unar-folder") || file == "ChainShot.zip";
            if (file.starts_with("refuse") || (folder.filename() == "mac-later" && !has_sidecars)) {
                continue;
            }
            for (Unpacked& it : both_ways(folder / file, "", rows.size())) {
                for (const Row& row : rows) {
                    INFO(row[1]);
                    CHECK(as_in_table(it.entries.at(row[1]).finder.type()) == row[2]);
                    CHECK(as_in_table(it.entries.at(row[1]).finder.creator()) == row[3]);
                    hashes.expect(it.files.at(row[1]), row[5], "data");
                    hashes.expect(it.resources[row[1]], row[7], "resource");
                }
            }
        }
    }
    hashes.check(4 * 230);
}

TEST_CASE("every member of every real ADFS floppy has its path, type and bytes") {
    if (lacks_corpus()) {
        return;
    }
    const fs::path folder = corpus_path("riscos-more");
    Hashes hashes;
    for (const auto& [file, rows] : members_by_file(folder)) {
        if (!file.starts_with("adfs/")) {
            continue;
        }
        INFO(file);
        for (const Unpacked& it : both_ways(folder / file, "", rows.size())) {
            for (const Row& row : rows) {
                INFO(row[1]);
                const auto type = it.entries.at(row[1]).file_type;
                CHECK((type ? to_hex(*type) : "") == row[2]);
                hashes.expect(it.files.at(row[1]), row[4], "data");
            }
        }
    }
    hashes.check(2 * 100);
}

TEST_CASE("what needs another tool is refused by name, and listed where it can be") {
    if (lacks_corpus()) {
        return;
    }
    const fs::path folder = corpus_path("mac-containers");
    for (const auto& [file, name] :
         std::map<std::string, std::string>{{"refuse-method13.sit", "method 13"},
                                            {"refuse-stuffit5.sit", "StuffIt 5"},
                                            {"refuse-encrypted.sit", "encrypted"},
                                            {"refuse-stuffitx.sitx", "StuffIt X"}}) {
        const Outcome outcome = Console{}("coverdisc extract -o out " + (folder / file).string());
        CHECK(outcome.status == 1);
        CHECK_THAT(outcome.err, says(file) && says(name) && says("unar"));
    }
    for (const auto& [file, name] :
         std::map<std::string, std::string>{{"excel2.2.img", "Disk Copy 6"},
                                            {"test1-fast.dart", "DART"},
                                            {"test1-best.dart", "DART"},
                                            {"dd377.ad.dd", "DiskDoubler"},
                                            {"ddpro411.dd1.dd", "DiskDoubler"},
                                            {"single-dd377.dda.PICT", "DiskDoubler"},
                                            {"M2-12.pit", "PackIt"}}) {
        CHECK_THROWS_WITH(unpack_path(corpus_path("mac-later") / file), says(name));
    }
    const Unpacked it = unpack_path(folder / "refuse-method13.sit");
    const std::vector<Row> rows = members_by_file(folder).at("refuse-method13.sit");
    for (const Row& row : rows) {
        CHECK(std::to_string(it.entries.at(row[1]).data.size) == row[4]);
        CHECK(std::to_string(it.entries.at(row[1]).resource.size) == row[6]);
    }
}

TEST_CASE("the same map is found in every container that has it") {
    if (lacks_corpus()) {
        return;
    }
    int count = 0;
    for (const auto& [file, rows] : members_by_file(corpus_path("riscos-containers"))) {
        if (std::ranges::any_of(rows, [](const Row& row) { return row[2] == "436"; })) {
            const fs::path path = corpus_path("riscos-containers") / file;
            CHECK_THAT(Console{}("coverdisc check " + path.string()).out,
                       says("a !Risk map of 6 territories"));
            ++count;
        }
    }
    CHECK(count == 14);
}
