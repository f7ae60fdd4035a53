// Files under kills and rivals.

#include "host/posix/safe_write.hpp"

#include "formats/volumes/host/folder.hpp"
#include "host/posix/platform.hpp"
#include "storage/save_slots.hpp"
#include "support/catch.hpp"
#include "support/maps.hpp"
#include "support/mishaps.hpp"
#include "support/user.hpp"

#include <fmt/core.h>

#include <set>

using namespace coverdisc;
using namespace host;
using namespace test;

namespace {

const SaveFolder board_saves{"game", "board"};

/// Over `expected`, or else with a number.
void store(const std::string& name, const std::string& contents, const std::string& expected = "") {
    DiscStorage{}.write({.folder = board_saves.in_storage(),
                         .changes = {{name + ".json", contents, expected}},
                         .may_number = true},
                        [](const Event&) {});
}

Files pair_of(const std::string& text) {
    return {{"MapData", to_bytes(text)}, {"Sprites", to_bytes(text)}};
}

std::string read_in(const fs::path& path, std::string_view name) {
    const Volume folder = open_folder(path);
    return to_string(folder.read(folder.find(name).value()));
}

/// Kills `work` at each of its system calls in turn, each time in a fresh home. Returns what
/// `look` found there, or nothing if processes cannot be traced here.
using InHome = std::function<void(const fs::path&)>;
std::set<std::string> after_every_kill(const InHome& prepare, const InHome& work,
                                       const std::function<std::string(const fs::path&)>& look) {
    std::set<std::string> found;
    Fate fate = Fate::killed;
    for (int call = 0; fate == Fate::killed; ++call) {
        const FreshHome home;
        prepare(home.path());
        fate = kill_at(call, [&] { work(home.path()); });
        if (skip_unless(fate != Fate::untraceable, "ptrace")) {
            return {};
        }
        found.insert(look(home.path()));
    }
    return found;
}

} // namespace

TEST_CASE("a kill at any point of a save leaves the old or the new, and the next clears up") {
    const bool is_numbered = GENERATE(false, true);
    const auto found = after_every_kill(
        [](const fs::path&) { store("A", "old"); },
        [&](const fs::path&) { store("A", "new", is_numbered ? "" : "old"); },
        [](const fs::path& home) {
            std::set<std::string> contents;
            for (const StoredFile& file : saves_in(board_saves).files) {
                contents.insert(file.contents);
            }
            store("B", "next");
            CHECK_THAT(names_in(home / "coverdisc/game/board"), !says(".coverdisc"));
            return contents.size() == 1 ? *contents.begin()
                                        : *contents.begin() + '+' + *contents.rbegin();
        });
    CHECK(
        (found.empty() || found == std::set<std::string>{"old", is_numbered ? "new+old" : "new"}));
}

TEST_CASE("so does one in writing settings, even through a link") {
    const auto found = after_every_kill(
        [](const fs::path& home) {
            write_text(home / "dotfiles/game.json", "old");
            fs::create_directory(home / "coverdisc");
            fs::create_symlink(home / "dotfiles/game.json", home / "coverdisc/game.json");
        },
        [](const fs::path&) {
            DiscStorage{DiscStorage::Settings::on_disc}.write(
                {.folder = {StorageFolder::Area::settings, ""},
                 .changes = {{"game.json", "new", "old"}}},
                [](const Event&) {});
        },
        [](const fs::path& home) { return read_text(home / "dotfiles/game.json"); });
    CHECK((found.empty() || found == std::set<std::string>{"old", "new"}));
}

TEST_CASE("a kill at any point leaves a map's files all old or all new") {
    const auto found = after_every_kill(
        [](const fs::path& home) { write_files(home, pair_of("old")); },
        [](const fs::path& home) { write_files(home, pair_of("new")); },
        [](const fs::path& home) {
            // Reading changes nothing, but gives what clearing up will.
            const std::string names = names_in(home);
            const std::string seen = read_in(home, "MapData") + read_in(home, "Sprites");
            CHECK(names_in(home) == names);
            clear_up_after_kill(home);
            CHECK(names_in(home) == "MapData, Sprites");
            CHECK(read_text(home / "MapData") + read_text(home / "Sprites") == seen);
            return seen;
        });
    CHECK((found.empty() || found == std::set<std::string>{"oldold", "newnew"}));
}

TEST_CASE("a write that was cut short is not finished over later work") {
    const Scratch map;
    write_text(map / ".coverdisc-ready/Sprites", "cut short");
    write_text(map / "Sprites", "later");
    fs::last_write_time(map / ".coverdisc-ready/Sprites",
                        fs::last_write_time(map / "Sprites") - std::chrono::hours{1});
    CHECK(read_in(map.path(), "Sprites") == "later");
    clear_up_after_kill(map.path());
    CHECK(names_in(map.path()) == "Sprites");
    CHECK(read_text(map / "Sprites") == "later");
}

TEST_CASE("a leftover that is a second link to a save is not written through") {
    const Scratch folder;
    write_text(folder / "good", "good");
    fs::create_hard_link(folder / "good",
                         folder / fmt::format(".coverdisc-{}.tmp", platform::process_id()));
    write_file(folder / "other", to_bytes("other"));
    CHECK(read_text(folder / "good") == "good");
    CHECK(names_in(folder.path()) == "good, other");
}

TEST_CASE("copies that race from one autosave each end with their own") {
    const FreshHome home;
    constexpr int copies = 4;
    constexpr int turns = 20;
    store("Autosave", "start");
    const StoredFile start = saves_in(board_saves).files.at(0);
    CHECK(in_processes(copies, [&](int copy) {
        DiscStorage storage;
        std::optional<SaveSlots> slots;
        run_requests(storage, [&](Requests& requests) {
            slots.emplace(board_saves, requests, [](const SaveSlots::Outcome& outcome) {
                if (outcome.kind == SaveSlots::Outcome::Kind::failed) {
                    throw std::runtime_error(outcome.cause);
                }
            });
            slots->begin_another_game(start);
            for (int turn = 1; turn <= turns; ++turn) {
                slots->autosave(fmt::format("{} {}", copy, turn));
            }
        });
    }));
    std::multiset<std::string> contents;
    for (const StoredFile& file : saves_in(board_saves).files) {
        contents.insert(file.contents);
    }
    CHECK(contents == std::multiset<std::string>{"0 20", "1 20", "2 20", "3 20"});
}
