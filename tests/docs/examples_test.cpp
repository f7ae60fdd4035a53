// Runs each example in the manual and in --help, in a folder that has the files which they name.
#include "formats/base/text.hpp"
#include "support/acorn_containers.hpp"
#include "support/catch.hpp"
#include "support/documents.hpp"
#include "support/mac_containers.hpp"
#include "support/shell.hpp"
#include "support/volumes.hpp"

#include <nlohmann/json.hpp>

using namespace coverdisc;
using namespace test;

namespace {

/// Where a user would see a window, there is none.
constexpr const char* without_windows = R"(
coverdisc() {
    case " $* " in
    *" --terminal "* | " check "* | " list "* | " extract "* | " convert "* | " simulate "* | \
        " find "* | " publish "* | " reference "* | " dungeon "*"-o "*) command coverdisc "$@" ;;
    *" serve "*)
        mkdir page && touch page/index.html
        # A fixed port might be taken, so each is given a free one.
        COVERDISC_PAGE=page sh -c 'echo $$; exec coverdisc serve --listen 127.0.0.1:0' |
            { read -r id && read -r address && kill "$id" && [ -n "$address" ]; } ;;
    *) command coverdisc "$@" --headless ;;
    esac
}
)";

constexpr const char* stock = R"(set -e
mkdir -p Maps path/to disc/Games
cp -r "$SOURCE/examples" .
cp -r "$SOURCE/roms-free/maps/!USA" Maps
for copy in '!USA' 'path/to/!Map' 'disc/Games/!Risk'; do cp -r 'Maps/!USA' "$copy"; done
for copy in path/to/folder MyAdventure; do cp -r "$SOURCE/roms-free/adventures/Primer" $copy; done
cp AdVent0.5.cpt disc/Games
genisoimage -quiet -r -o games.iso disc
printf '#!/bin/sh\nexec python3 examples/bot.py\n' | tee bot >my-bot
chmod +x bot my-bot
convert -size 40x40 xc:'#010101' xc:'#020202' xc:'#030303' xc:'#040404' xc:'#050505' xc:'#060606' \
    +append teg.gif
convert -size 40x40 xc:red xc:green xc:blue xc:yellow xc:orange xc:purple +append \
    -bordercolor '#77FFFF' -border 8 picture.png
for map in world usa; do
    echo 'key Ctrl+S' | coverdisc $map --players human,easy --headless --script -
done
)";

constexpr const char* domination_map = R"([files]
map teg.gif
[continents]
Row 2 red
[countries]
1 A 1 20 20
2 B 1 60 20
3 C 1 100 20
4 D 1 140 20
5 E 1 180 20
6 F 1 220 20
[borders]
1 2
2 1 3
3 2 4
4 3 5
5 4 6
6 5
)";

void fill(const Scratch& folder) {
    std::vector<MacFile> primer;
    for (const auto& item : fs::directory_iterator{source_path("roms-free/adventures/Primer")}) {
        primer.push_back({item.path().filename().string(), read_text(item.path())});
    }
    const AcornFile sprites{"Sprites", read_text(source_path("roms-free/maps/!USA/Sprites,ff9")),
                            0xFFFF'F946};
    write_text(folder / "AdVent0.5.cpt", compact_pro(primer));
    write_text(folder / "Letter.bin", mac_binary({"Letter", "Dear Sir,\r"}));
    write_text(folder / "maps,ddc", spark_directory("!USA", spark_member(sprites)) + spark_end);
    write_text(folder / "disc.adf", old_map_disc('D', sprites));
    write_text(folder / "Game,ffb", big(0x0D00'0A05, 4) + "\xE0\r\xFF");
    write_text(folder / "Plan,aff", sample_draw_file());
    write_text(folder / "Art.pict", field("", 512) + sample_pict());
    write_text(folder / "App.bin", mac_binary({"App", "", sample_resource_fork(), "APPL"}));
    write_text(folder / "teg.map", domination_map);
    const Outcome outcome = run(folder, stock);
    INFO(outcome.err);
    REQUIRE(outcome.status == 0);
}

/// The fenced blocks that open with `fence`, each with the heading that it is under.
std::vector<std::pair<std::string, std::string>> blocks_in(const fs::path& page,
                                                           std::string_view fence) {
    std::vector<std::pair<std::string, std::string>> blocks;
    const std::string whole = read_text(page);
    std::string heading;
    std::string_view open;
    for (const std::string_view line : text::lines(whole)) {
        if (line.starts_with("```")) {
            open = open.empty() ? line : "";
            if (open == fence) {
                blocks.emplace_back(heading, "");
            }
        } else if (open == fence) {
            blocks.back().second.append(line) += '\n';
        } else if (open.empty() && line.starts_with('#')) {
            heading = line;
        }
    }
    return blocks;
}

/// Commands that build or test coverdisc are left to CI's own steps.
std::string uses_of_coverdisc(std::string_view block) {
    std::string uses;
    for (std::string_view line : text::lines(block)) {
        line = text::trim(line);
        if (line.starts_with("./run")) {
            uses.append("coverdisc").append(line.substr(5)) += '\n';
        } else if (line.starts_with("coverdisc")) {
            uses.append(line) += '\n';
        }
    }
    return uses;
}

int try_examples(const Scratch& stocked, const std::string& commands) {
    if (commands.empty()) {
        return 0;
    }
    const Scratch folder;
    fs::copy(stocked.path(), folder.path(), fs::copy_options::recursive);
    // A sanitizer makes thousands of games slow, and two show as much.
    const std::string shortened =
        run(folder, "sed -E 's/--games [0-9]+//; s/ simulate / simulate --games 2 /' <<'END'\n" +
                        commands + "END")
            .out;
    for (const std::string_view line : text::lines(shortened)) {
        const Outcome outcome = run(folder, without_windows + std::string{line});
        INFO(line << '\n' << outcome.err);
        CHECK(outcome.status == 0);
    }
    return static_cast<int>(text::lines(shortened).size());
}

bool lacks_example_tools() {
    return skip_unless(is_installed("genisoimage") && is_installed("convert") &&
                           is_installed("python3"),
                       "genisoimage, ImageMagick and Python");
}

} // namespace

TEST_CASE("the commands in the manual work") {
    if (lacks_example_tools()) {
        return;
    }
    const Scratch stocked;
    fill(stocked);
    std::vector pages{source_path("README.md")};
    for (const auto& item : fs::directory_iterator{source_path("docs")}) {
        if (item.path().extension() == ".md") {
            pages.push_back(item.path());
        }
    }
    int tried = 0;
    for (const fs::path& page : pages) {
        for (const auto& block : blocks_in(page, "```sh")) {
            tried += try_examples(stocked, uses_of_coverdisc(block.second));
        }
    }
    CHECK(tried >= 30);
}

TEST_CASE("every subcommand's help has examples, and they work") {
    if (lacks_example_tools()) {
        return;
    }
    const Scratch stocked;
    fill(stocked);
    const std::string names =
        run(stocked, R"(coverdisc --help | sed -n '/^Subcommands/,/^$/s/^  \([a-z]*\) .*/\1/p')")
            .out;
    REQUIRE(text::lines(names).size() >= 9);
    for (const std::string_view name : text::lines(names)) {
        INFO(name);
        const std::string help = run(stocked, "coverdisc " + std::string{name} + " --help").out;
        CHECK(try_examples(stocked, uses_of_coverdisc(help.substr(help.find("Examples:")))) >= 2);
    }
}

TEST_CASE("the files in the guide to writing adventures make one that has no fault") {
    const Console console;
    const auto blocks = blocks_in(source_path("docs/adventures.md"), "```");
    const std::array names{"AdVent.TXT", "AdVent.DAT", "AdVent.MON",
                           "AdVent.TRS", "AdVent.OBJ", "AdVent.EXT"};
    REQUIRE(blocks.size() == names.size());
    for (std::size_t i = 0; i < names.size(); ++i) {
        CHECK_THAT(blocks[i].first, says(names[i]));
        write_text(console.scratch / names[i], blocks[i].second);
    }
    const auto report = nlohmann::json::parse(console("coverdisc check . --json").out);
    CHECK(report["findings"].empty());
    CHECK(report["rooms"].size() == 2);
    CHECK(report["objects"].size() == 3);
}
