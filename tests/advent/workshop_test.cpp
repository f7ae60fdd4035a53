// The workshop as an author meets it.

#include "advent/workshop/autosave.hpp"
#include "advent/workshop/edits.hpp"
#include "advent/workshop/program.hpp"
#include "advent/workshop/review.hpp"
#include "formats/advent/extras.hpp"
#include "host/posix/file_system.hpp"
#include "shell/start/workshop.hpp"
#include "support/adventures.hpp"
#include "support/catch.hpp"
#include "support/maps.hpp"
#include "support/mishaps.hpp"
#include "support/monkey.hpp"
#include "support/property.hpp"
#include "support/shell.hpp"

#include <fmt/core.h>

using namespace coverdisc;
using namespace advent;
using namespace advent::workshop;
using namespace test;

namespace {

std::shared_ptr<EditorProgram> workshop_for(const fs::path& folder) {
    const shell::FileSystem& files = host::file_system();
    if (!fs::exists(folder)) {
        return shell::edit_new_adventure(files, folder.string(), {});
    }
    return shell::edit_adventure(files, host::find_playable(folder.string()).folder, "", {});
}

class Author : public User {
public:
    explicit Author(fs::path folder) : User(workshop_for(folder)), folder_(std::move(folder)) {}

    /// "X Y", for the square so far east and south of the chosen one.
    std::string square(double east, double south) const {
        const auto middle = state()["square"];
        return fmt::format("{} {}", middle["x"].get<int>() + static_cast<int>(69 * east),
                           middle["y"].get<int>() + static_cast<int>(32 * south));
    }

    Adventure saves() {
        does("key Ctrl+S");
        return load_adventure(host::find_playable(folder_.string()).folder);
    }

    std::string front_window() const { return state()["windows"][0].dump(); }

private:
    fs::path folder_;
};

std::map<std::string, std::string> contents_of(const fs::path& folder) {
    std::map<std::string, std::string> files;
    for (const auto& entry : fs::directory_iterator{folder}) {
        files[entry.path().filename().string()] = read_text(entry.path());
    }
    return files;
}

} // namespace

TEST_CASE("rooms are made by clicking, joined by dragging, and saved as AdVent 0.5 wants them") {
    const FreshHome home;
    const Scratch scratch;
    Author author{scratch / "Cellar"};
    author.does("type Hall; paste A café, 1/2 lit. " + std::string(70, 'x'));
    author.does("click " + author.square(1, 0) + "; paste Larder");
    CHECK(author.state()["faults"] ==
          nlohmann::json{"room 002,001,001 cannot be reached from the start"});
    author.does("drag " + author.square(0, 0) + ' ' + author.square(-1, 0));
    author.does(
        "key Shift+PageUp; paste Loft; key Ctrl+T; key Ctrl+N; paste A \"ring\".; key Escape");
    CHECK(author.state()["verdict"] == "Can be won");
    CHECK(author.saves().findings.empty());
    CHECK(contents_of(scratch / "Cellar") ==
          std::map<std::string, std::string>{
              {"AdVent.DAT", "Gold Pieces\r001,001,001\rHall\rA caf\x8E, 1\xDA"
                             "2 lit.\r" +
                                 std::string(70, 'x') +
                                 "\r/\rNNYNYN\r*0\r$0\r002,001,001\rLarder\r/\rNNNYNN\r*0\r$0\r"
                                 "001,001,002\rLoft\r/\rNNNNNY\r*0\r$A\r"},
              {"AdVent.MON", ""},
              {"AdVent.TRS", "A\"A 'ring'.\"0050\r"},
              {"AdVent.TXT", "\r/0200\r"}});
}

TEST_CASE("a way can be made one-way, and locked") {
    const FreshHome home;
    const Scratch scratch;
    AdventureDraft{}.write(scratch.path());
    Author author{scratch.path()};
    author.does("click " + author.square(0.45, 0));
    CHECK_THAT(author.front_window(), says("Way"));
    author.does("key Down; key Space; key Down; key Down; key Down; key Down; type a bone key");
    const Adventure saved = author.saves();
    CHECK(saved.beyond(RoomId{0}, Direction::east) == RoomId{1});
    CHECK(saved.beyond(RoomId{1}, Direction::west) == RoomId::none);
    CHECK(read_text(scratch / "AdVent.OBJ") == "001,001,001\"a bone key\"k001,001,001e\r");
    author.does("key Ctrl+Z");
    CHECK(author.saves().files.objects.empty());
    CHECK_FALSE(fs::exists(scratch / "AdVent.OBJ"));
}

TEST_CASE("opening and saving alters no byte, and a change puts the files into 0.5's form") {
    const FreshHome home;
    const Scratch scratch;
    AdventureDraft draft;
    draft.rooms = "Groats\r\r001,001,001\rHall. /\rNNNNNN\r*c\r$r\r001,001,001\rTwin.\r/\rNNNNNN\r";
    draft.introduction = "Caf\xC3\xA9.\n/\n";
    draft.treasures = "\rr\"A ring.\"0025\r\r";
    draft.write(scratch.path());
    const auto before = contents_of(scratch.path());
    Author author{scratch.path()};
    author.saves();
    author.does("paste More; key Ctrl+Z");
    author.saves();
    CHECK(contents_of(scratch.path()) == before);

    author.does("paste  More.");
    author.saves();
    CHECK_THAT(read_text(scratch / "AdVent.DAT"), says("More.\r/\r") && says("Twin."));
    CHECK(read_text(scratch / "AdVent.TXT") == "Caf\x8E.\r/\r");
    CHECK(read_text(scratch / "AdVent.TRS") == "r\"A ring.\"0025\r");
}

TEST_CASE("letters that the Mac lacks are kept, and said to be") {
    const FreshHome home;
    const Scratch scratch;
    Author author{scratch / "Podval"};
    author.does("paste Подвал");
    CHECK_THAT(author.state()["faults"].dump(), says("saved as UTF-8"));
    CHECK(author.saves().files.rooms.at(0).description == "Подвал");
}

TEST_CASE("another program's change is not overwritten without asking") {
    const FreshHome home;
    const Scratch scratch;
    AdventureDraft{}.write(scratch.path());
    Author author{scratch.path()};
    const std::string theirs = "Theirs\r001,001,001\rMine.\r/\rNNNNNN\r";
    write_text(scratch / "AdVent.DAT", theirs);
    author.does("paste !; key Ctrl+S");
    CHECK_THAT(author.front_window(), says("changed by something else"));
    author.does("key Return");
    CHECK(read_text(scratch / "AdVent.DAT") == theirs);
    author.does("key Ctrl+S; key r");
    CHECK_THAT(read_text(scratch / "AdVent.DAT"), says("Hall.!"));
}

TEST_CASE("an adventure with a line that cannot be read is refused, so that the line is not lost") {
    const Scratch scratch;
    AdventureDraft draft;
    draft.monsters = "c,0010 A cat\r";
    draft.write(scratch.path());
    CHECK_THROWS_WITH(workshop_for(scratch.path()), says("AdVent.MON, line 1"));
}

TEST_CASE("a trial starts in any room, goes on after a change, and saves nothing") {
    const FreshHome home;
    const Scratch scratch;
    AdventureDraft draft;
    draft.objects = "001,001,001\"a key\"k001,001,001u\r";
    draft.write(scratch.path());
    Author author{scratch.path()};
    author.does("key PageUp; key F5; type take; type save; type d");
    CHECK(author.state()["trial"]["score"] == 25);
    CHECK_THAT(author.state()["trial"]["text"].dump(), says("only a trial"));
    author.does("key F5");
    CHECK(author.state()["at"] == nlohmann::json{1, 1, 1});
    author.does("paste  Repainted.; key F5");
    CHECK(author.state()["trial"]["score"] == 25);
    CHECK_THAT(author.state()["trial"]["text"].dump(), says("Repainted."));
    author.does("type quit");
    CHECK(author.state()["trial"].is_null());
    CHECK_FALSE(author.driver().has_quit());
    CHECK(saves_in({"advent", scratch.path().filename().string()}).files.empty());
}

TEST_CASE("work that was not saved comes back") {
    const FreshHome home;
    const Scratch scratch;
    {
        Author author{scratch / "Lost"};
        author.does("paste Attic; key Escape; key Shift+Left; wait 300");
    }
    Author author{scratch / "Lost"};
    CHECK_THAT(author.front_window(), says("are back"));
    CHECK(author.state()["rooms"] == 2);
    author.does("key Return");
    CHECK(author.saves().files.rooms.at(0).description == "Attic");
    CHECK(saves_in(autosave_folder()).files.empty());

    const AdventureFiles kept =
        read_autosave({"it", read_text(source_path("tests/data/saves/adventure-autosave-1.json"))});
    CHECK(kept.rooms.at(0).description == "Café");
    CHECK(kept.treasures.size() == 1);
}

TEST_CASE("any edits can be undone and redone, and never leave an exit that leads nowhere") {
    for_all([] {
        Draft draft{blank_adventure()};
        std::vector<std::map<std::string, std::string>> past{adventure_as_text(draft.files())};
        for (int edit = 0; edit < 25; ++edit) {
            const Coordinates at{any_between(0, 2), any_between(0, 2), any_between(1, 2)};
            const Draft::Version version = draft.version();
            draft.begin_edit("Edit", at);
            if (const int kind = any_between(0, 5); kind == 0 && at != start_coordinates) {
                delete_room(draft, at);
            } else if (kind == 1) {
                draft.change_room(at).monster.key =
                    draft.lists().monsters.at(*add_monster(draft)).key;
            } else if (kind == 2 && !draft.lists().monsters.empty()) {
                delete_monster(draft, 0);
            } else {
                set_way(draft, at, all_directions.at(any_between(0, 5)),
                        {any_between(0, 3) > 0, any_between(0, 3) > 0,
                         kind == 3 ? std::optional<std::string>{"a key"} : std::nullopt});
            }
            if (draft.version() != version) {
                past.push_back(adventure_as_text(draft.files()));
            }
        }
        const std::string faults = listed(review("It", draft.files()).adventure.findings);
        for (const char* fault : {"into nothing", "unknown", "opens nothing", "no room"}) {
            RC_ASSERT(faults.find(fault) == std::string::npos);
        }
        for (std::size_t step = past.size() - 1; step > 0; --step) {
            draft.undo();
            RC_ASSERT(adventure_as_text(draft.files()) == past[step - 1]);
        }
        while (!draft.name_to_redo().empty()) {
            draft.redo();
        }
        RC_ASSERT(adventure_as_text(draft.files()) == past.back());
    });
}

TEST_CASE("full lines are joined up for editing, but headings and verse are not") {
    const std::string full = std::string(70, 'a');
    CHECK(unwrapped("Hall\n" + full + "\nnext word\n  verse\nafter") ==
          "Hall\n" + full + " next word\n  verse\nafter");
    const std::string laid_out = std::string(76, '*') + "\nCAVE\nn  " + full + "\ns  go south";
    CHECK(unwrapped(laid_out) == laid_out);
}

TEST_CASE("the workshop starts from a dungeon, and exports a floppy and a zip") {
    const Console console;
    console("coverdisc dungeon --preset keep --stock --seed 3 -o Keep.json");
    const Outcome outcome = console("printf 'key Ctrl+S\\nkey Ctrl+E\\nkey Return\\nkey "
                                    "Return\\nkey Ctrl+E\\ntype out.zip\\n' | "
                                    "coverdisc edit Keep.json --headless --script -");
    INFO(outcome.err);
    REQUIRE(outcome.err.empty());
    CHECK_THAT(console("coverdisc check Keep").out, says("Nothing is wrong"));
    CHECK(console("unzip -p out.zip Keep/AdVent.DAT").out ==
          read_text(console.scratch / "Keep/AdVent.DAT"));
    CHECK_THAT(console("hmount Keep.dsk && hls -l :Keep").out,
               says("TEXT/ttxt") && says("AdVent.OBJ"));
}

TEST_CASE("a bundled adventure is saved as a copy, byte for byte") {
    const Console console;
    console("printf 'key Return\\nkey Ctrl+S\\n' | coverdisc edit primer --headless --script -");
    CHECK(contents_of(console.scratch / "Primer") ==
          contents_of(source_path("roms-free/adventures/Primer")));
}

TEST_CASE("a copy and an export have all else that is in the folder, but no earlier export") {
    const Console console;
    AdventureDraft{}.write(console.scratch / "Den");
    console("mkdir Den/notes && echo a | tee Den/notes/a Den/AdVent.doc Den/Old.zip");
    console(R"(printf 'key Return\nkey Ctrl+S\nkey Ctrl+E\ntype out.zip\n' |
               coverdisc edit Den -o Copy --headless --script -)");
    CHECK(console("diff -r Den Copy").status == 0);
    CHECK_THAT(console("unzip -l out.zip").out,
               says("notes/a") && says("AdVent.doc") && !says("Old.zip"));
}

TEST_CASE("what is deleted takes its extras with it, but no key to another door") {
    AdventureFiles files = blank_adventure();
    files.extras_source = "won: Good.\nname *A: the old\n  rat\n; Keep.\nlook *A: Fleas.\n";
    CHECK(name_in(files.extras_source, Subject::monster('A')) == "the old rat");
    Draft draft{files};
    draft.begin_edit("Edit", start_coordinates);
    delete_monster(draft, *add_monster(draft));
    CHECK(draft.lists().extras_source == "won: Good.\n; Keep.\n");

    set_way(draft, start_coordinates, Direction::up, {true, true, "a key"});
    join(draft, start_coordinates, Direction::east);
    draft.change_lists().objects.at(0).at = {2, 1, 1};
    delete_room(draft, {2, 1, 1});
    CHECK(draft.lists().objects.at(0).at == start_coordinates);
}

TEST_CASE("whatever a monkey does in the workshop, what it saves can be played") {
    const std::uint64_t seed = GENERATE(from_range(monkey_seeds()));
    const FreshHome home;
    const Scratch scratch;
    Options options{.files = blank_adventure(), .path = (scratch / "It").string(), .origin = "It"};
    const auto check = [](const nlohmann::json& state, const Effects&) {
        REQUIRE(state["rooms"] >= 1);
    };
    Monkey monkey{make_workshop(std::move(options)),
                  seed,
                  check,
                  {"key Shift+Up", "key Shift+Left", "key Shift+PageDown", "key Delete",
                   "key Ctrl+Z", "key Ctrl+Y", "key Escape", "type Dim/\"lit\"", "key Space",
                   "key Tab"}};
    for (const char* key :
         {"Ctrl+M", "Ctrl+T", "Ctrl+O", "Ctrl+K", "Ctrl+I", "Ctrl+R", "F10", "F5"}) {
        monkey.backs_out();
        if (!monkey.state()["trial"].is_null()) {
            monkey.does("key F5");
        }
        monkey.visits(std::string{"key "} + key, 50);
    }
    monkey.backs_out();
    monkey.does(monkey.state()["trial"].is_null() ? "key Ctrl+S" : "key F5; key Ctrl+S");
    const Adventure saved = load_adventure(host::find_playable((scratch / "It").string()).folder);
    CHECK(std::ranges::count(saved.findings, Finding::Level::error, &Finding::level) == 0);
    CHECK(monkey.state()["rooms"] == saved.files.rooms.size());
}
