// The editor's autosaves, as they are found when a map is next edited.

#include "risk/editor/autosave.hpp"
#include "shell/open/paths.hpp"
#include "shell/open/recognise.hpp"
#include "shell/start/editor.hpp"
#include "support/catch.hpp"
#include "support/files_from.hpp"
#include "support/maps.hpp"
#include "support/mishaps.hpp"
#include "support/shell.hpp"
#include "support/user.hpp"

using namespace coverdisc;
using namespace test;

namespace {

struct Studio : FreshHome {
    User edits(const std::string& map) const { return edits(files, map); }
    static User edits(const FilesFrom& from, const std::string& map) {
        return User{edit_map(from, shell::identify(from, map, {}).only_playable(), "", {})};
    }

    /// Leaves the map with `added` more territories, unsaved.
    void leaves_unsaved(const std::string& map, int added = 1) const {
        User user = edits(map);
        for (int i = 0; i < added; ++i) {
            user.does("key Escape; key a");
        }
        user.driver().close();
    }

    static std::size_t autosaves() {
        return saves_in(risk::editor::autosave_folder()).files.size();
    }
    static std::size_t territories(const User& user) { return user.state()["territories"].size(); }

    FilesFrom files{path()};
};

} // namespace

TEST_CASE_METHOD(Studio, "unsaved changes to a bundled map come back in any current folder") {
    leaves_unsaved("world");
    fs::create_directory(*this / "elsewhere");
    const FilesFrom elsewhere{*this / "elsewhere"};
    CHECK(territories(edits(elsewhere, "WORLD")) == 43);
    CHECK(edits("usa").state()["changed"] == false);
}

TEST_CASE_METHOD(Studio, "closing the editor while it asks about unsaved work keeps that work") {
    MapDraft{}.write(*this / "Map");
    leaves_unsaved("Map");
    const fs::path autosave = *this / "coverdisc/editor/maps/Autosave.json";
    fs::last_write_time(autosave, fs::last_write_time(autosave) - std::chrono::hours{1});

    for (const char* answer : {"", "key Escape", "key Return", "key Return; key Ctrl+S"}) {
        User asked = edits("Map");
        asked.does(answer);
        CHECK(territories(asked) == 6);
        asked.driver().close();
        CHECK(autosaves() == 1);
    }
    User user = edits("Map");
    const bool restores = GENERATE(true, false);
    user.does(restores ? "key r; key Ctrl+S" : "key d");
    CHECK(territories(user) == (restores ? 7 : 6));
    CHECK(autosaves() == 0);
}

TEST_CASE_METHOD(Studio, "two editors of one map keep their unsaved changes apart") {
    MapDraft{}.write(*this / "Map");
    User first = edits("Map");
    leaves_unsaved("Map", 2);
    first.does("key a");
    first.driver().close();
    for (const std::size_t count : {7, 8}) {
        User next = edits("Map");
        CHECK(territories(next) == count);
        next.does("key Return; key Ctrl+Q; key d");
        next.driver().close();
    }
    CHECK(autosaves() == 0);
}

TEST_CASE_METHOD(Studio, "work that another editor has discarded is kept by the one that made it") {
    MapDraft{}.write(*this / "Map");
    User first = edits("Map");
    first.does("key a; wait 300");
    User second = edits("Map");
    second.does("key Return; key Ctrl+Q; key d");
    second.driver().close();
    first.driver().close();
    CHECK(territories(edits("Map")) == 7);
}

TEST_CASE_METHOD(Studio, "unsaved changes follow a map that has moved, but not to its namesake") {
    MapDraft{}.write(*this / "here/Map");
    MapDraft{}.write(*this / "other/Map");
    leaves_unsaved("here/Map");
    CHECK(territories(edits("other/Map")) == 6);
    fs::rename(*this / "here", *this / "there");
    User user = edits("there/Map");
    CHECK(territories(user) == 6);
    user.does("key r");
    CHECK(territories(user) == 7);
}

TEST_CASE_METHOD(Studio, "a bundled or new map's unsaved work is not offered to its namesake") {
    leaves_unsaved("world");
    User fresh{edit_new_map(files, "new/Map", {})};
    fresh.does("key a");
    fresh.driver().close();
    for (const char* namesake : {"other/World", "other/Map"}) {
        MapDraft{}.write(*this / namesake);
        User user = edits(namesake);
        user.does("key r; key Escape; key d");
        CHECK(territories(user) == 6);
        user.does("key Ctrl+Q; key d");
        user.driver().close();
    }
    CHECK(autosaves() == 2);
}

TEST_CASE_METHOD(Studio, "unsaved work is found through a link") {
    MapDraft{}.write(*this / "real/Map");
    fs::create_symlink("real", *this / "link");
    leaves_unsaved("link/Map");
    CHECK(territories(edits("real/Map")) == 7);
}

TEST_CASE_METHOD(Studio, "a bundled map is saved as a copy, even beside a folder of its name") {
    MapDraft{}.write(*this / "world");
    const auto world = shell::as_playable(shell::bundled("world").value(), shell::Evidence::whole);
    User user{edit_map(files, world.value(), "", {})};
    user.does("key Return; key a; key Ctrl+S");
    CHECK(territories(edits("!World")) == 43);
    CHECK(territories(edits("./world")) == 6);
}

TEST_CASE_METHOD(Studio, "an autosave that failed is no fault once the map is saved") {
    write_text(*this / "coverdisc/editor", "in the way");
    User user{edit_new_map(files, "Map", {})};
    user.does("key Escape; key a; wait 300; key Ctrl+S");
    CHECK_NOTHROW(user.driver().close());
}

TEST_CASE_METHOD(Studio, "a spare copy from version 0.1 goes back to a map in an archive") {
    MapDraft{}.write(*this / "Map");
    REQUIRE(run(*this, "python3 -m zipfile -c m.zip Map").status == 0);
    const fs::path spare = *this / "coverdisc/unsaved-maps/m.zip-1a2b3c4d5e6f7a8b";
    MapDraft{7}.write(spare);
    write_text(spare / ".origin", (*this / "m.zip").string());
    User user = edits("m.zip");
    user.does("key r");
    CHECK(territories(user) == 7);
}

TEST_CASE_METHOD(Studio, "unsaved changes from a newer version are kept") {
    MapDraft{}.write(*this / "Map");
    leaves_unsaved("Map");
    const fs::path autosave = *this / "coverdisc/editor/maps/Autosave.json";
    std::string newer = read_text(autosave);
    write_text(autosave, newer.replace(newer.find("\"version\": 1"), 12, "\"version\": 9"));
    leaves_unsaved("Map");
    CHECK(read_text(autosave) == newer);
    CHECK(autosaves() == 2);
}

TEST_CASE_METHOD(Studio, "the unsaved work of each format version comes back") {
    const bool is_spare_copy = GENERATE(true, false);
    fs::create_directories(*this / "coverdisc/editor/maps");
    if (is_spare_copy) {
        fs::copy(source_path("tests/data/saves/unsaved-maps"), *this / "coverdisc/unsaved-maps",
                 fs::copy_options::recursive);
    } else {
        std::string autosave = read_text(source_path("tests/data/saves/map-autosave-1.json"));
        const std::string folder = "/home/maps";
        write_text(*this / "coverdisc/editor/maps/Autosave.json",
                   autosave.replace(autosave.find(folder), folder.size(), path().string()));
    }
    CHECK(User{edit_new_map(files, "Lemuria", {})}.state()["changed"] == false);
    // A round brush of 69 pixels, 9 high, drawn 9 pixels along.
    User user{edit_new_map(files, "Atlantis", {})};
    user.does(is_spare_copy ? "key r" : "");
    CHECK(user.state()["territories"][0]["pixels"] == 150);
    CHECK_FALSE(fs::exists(*this / "coverdisc/unsaved-maps"));
}

TEST_CASE_METHOD(Studio, "a spare copy from version 0.1 goes back to the map that it names") {
    MapDraft{}.write(*this / "here/Map");
    MapDraft{}.write(*this / "other/Map");
    const fs::path spare = *this / "coverdisc/unsaved-maps/Map-1a2b3c4d5e6f7a8b-2";
    MapDraft{7}.write(spare);
    write_text(spare / ".origin", (*this / "here/Map").string());
    CHECK(territories(edits("other/Map")) == 6);
    CHECK(territories(edits("here/Map")) == 7);
}

TEST_CASE_METHOD(Studio, "the editor keeps a link, and leaves a write-protected map alone") {
    MapDraft{}.write(*this / "Map");
    const fs::path data = *this / "Map" / "MapData,436";
    REQUIRE(fs::exists(data));
    fs::rename(data, *this / "kept");
    fs::create_symlink(*this / "kept", data);
    const std::string before = read_text(data);
    const bool is_protected = GENERATE(false, true);
    if (is_protected) {
        fs::permissions(*this / "kept", fs::perms::owner_read);
    }
    User user = edits("Map");
    user.does("key a; key Ctrl+S");
    CHECK(fs::is_symlink(data));
    CHECK((read_text(*this / "kept") == before) == is_protected);
    CHECK(user.state()["changed"] == is_protected);
}
