// Files under kills and rivals.

#include "host/posix/safe_write.hpp"

#include "formats/volumes/host/folder.hpp"
#include "host/posix/platform.hpp"
#include "host/posix/refuge.hpp"
#include "host/posix/user_files.hpp"
#include "storage/save_slots.hpp"
#include "support/catch.hpp"
#include "support/maps.hpp"
#include "support/mishaps.hpp"

#include <fmt/core.h>

#include <set>

using namespace coverdisc;
using namespace host;
using namespace test;

namespace {

const Shelf shelf{"game", "board"};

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

void never_told(const std::string& news) {
    FAIL(news);
}

} // namespace

TEST_CASE("a kill at any point of a save leaves the old or the new, and the next clears up") {
    const bool is_numbered = GENERATE(false, true);
    const auto found = after_every_kill(
        [](const fs::path&) {
            store({shelf, "A", "old"});
        },
        [&](const fs::path&) {
            store({shelf, "A", "new", is_numbered, 0, "old"});
        },
        [](const fs::path& home) {
            std::set<std::string> contents;
            for (const StoredFile& file : fetch(shelf).files) {
                contents.insert(file.contents);
            }
            store({shelf, "B", "next"});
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
            remember({"game", "new", "old"});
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
    store({shelf, "Autosave", "start"});
    const StoredFile start = fetch(shelf).files.at(0);
    CHECK(side_by_side(copies, [&](int copy) {
        SaveSlots slots{shelf};
        slots.begin_another_game(start);
        for (int turn = 1; turn <= turns; ++turn) {
            const event::Stored answer = store(slots.autosave(fmt::format("{} {}", copy, turn)));
            if (answer.error) {
                throw std::runtime_error(*answer.error);
            }
            slots.note(answer);
        }
    }));
    std::multiset<std::string> contents;
    for (const StoredFile& file : fetch(shelf).files) {
        contents.insert(file.contents);
    }
    CHECK(contents == std::multiset<std::string>{"0 20", "1 20", "2 20", "3 20"});
}

TEST_CASE("two editors of one map keep their unsaved changes apart, and both come back") {
    const FreshHome home;
    {
        const Refuge first{home / "Map", never_told};
        MapDraft{6}.write(first.path());
        const Refuge second{home / "Map", never_told};
        CHECK_FALSE(second.unsaved());
        MapDraft{7}.write(second.path());
        Refuge{home / "Map", never_told}.remove();
    }
    for (const int territories : {6, 7}) {
        const Refuge next{home / "Map", never_told};
        CHECK(next.unsaved().value().board.size() == territories);
        next.remove();
    }
    CHECK(names_in(home / "coverdisc/unsaved-maps").empty());
}

TEST_CASE("unsaved changes follow a map that has moved, but not to its namesake") {
    const FreshHome home;
    MapDraft{}.write(home / "here/Map");
    MapDraft{}.write(home / "other/Map");
    MapDraft{7}.write(Refuge{home / "here/Map", never_told}.path());
    CHECK_FALSE(Refuge{home / "other/Map", never_told}.unsaved());
    fs::rename(home / "here", home / "there");
    CHECK(Refuge{home / "there/Map", never_told}.unsaved().value().board.size() == 7);
}

TEST_CASE("unsaved changes that cannot be read are told of, and kept") {
    const FreshHome home;
    const fs::path damaged = Refuge{home / "Map", never_told}.path();
    write_text(damaged / "MapData", "?");
    std::string told;
    Refuge{home / "Map", [&](const std::string& news) { told = news; }}.remove();
    CHECK_THAT(told, says(damaged.string()) && says("Sprites"));
    CHECK(read_text(damaged / "MapData") == "?");
}
