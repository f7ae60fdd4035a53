// AdVent.EXT, taking one thing, completion, and reading the files again.

#include "advent/telling/completion.hpp"
#include "advent/typist.hpp"
#include "formats/advent/extras.hpp"
#include "host/posix/file_system.hpp"
#include "support/catch.hpp"
#include "support/maps.hpp"

using namespace coverdisc;
using namespace advent;
using namespace test;

namespace {

AdventureDraft with_extras(const std::string& extras) {
    AdventureDraft draft;
    draft.extras = extras;
    return draft;
}

} // namespace

TEST_CASE("names are used in fights, in taking and in the inventory") {
    Typist typist{with_extras("name *w: the grey wolf\nname $r: Aunt Maud's ring\n")};
    CHECK_THAT(typist.types({"e"}),
               says("The grey wolf hits you") && says("and the grey wolf has 60"));
    CHECK_THAT(typist.types({"kill grey"}), says("You hit the grey wolf"));
    CHECK_THAT(typist.types({"take maud"}), says("You take Aunt Maud's ring, worth 25 Groats"));
    CHECK_THAT(typist.types({"i"}), says("25  Aunt Maud's ring"));
}

TEST_CASE("what is examined has the author's text, in its own room alone") {
    Typist typist{with_extras("; A comment.\nlook 001,001,001 oak stairs: They creak,\n  twice.\n"
                              "LOOK *c : It purrs.\nlook me: Muddy.\n")};
    CHECK(typist.types({"x the stair"}) == "They creak, twice.\n");
    CHECK(typist.types({"x cat"}) == "It purrs.\n");
    CHECK_THAT(typist.types({"x me"}), says("200 hit points. Muddy."));
    CHECK_THAT(typist.types({"u", "x stairs"}), says("You see no \"stairs\""));
}

TEST_CASE("hints come one at a time, and only while they apply") {
    Typist typist{with_extras("hint: Anywhere.\nhint $r: Rings.\nhint 001,001,001: Hall.\n")};
    CHECK(typist.types({"hint"}) == "Hall.\n");
    CHECK(typist.types({"hint"}) == "Rings.\n");
    CHECK(typist.types({"hint"}) == "Anywhere.\n");
    CHECK(typist.types({"hint"}) == "Hall.\n");
    typist.types({"u", "take", "d", "e", "fight", "take"});
    CHECK(typist.types({"hint", "hint"}) == "Anywhere.\n");
    CHECK_THAT(Typist{}.types({"hint"}), says("2 treasures still to find"));
}

TEST_CASE("an ending is the most particular that there is") {
    AdventureDraft draft = with_extras("won: Hurrah.\ndied: Alas.\ndied *w: Eaten.\n");
    CHECK_THAT(Typist{draft}.types({"u", "take", "d", "e", "fight", "take"}),
               says("Hurrah.") && says("You have won"));
    draft.monsters = "c,9999\"A cat.\"9999g\rw,9999\"A wolf.\"9999b\r";
    draft.introduction = "/0001\r";
    CHECK_THAT(Typist{draft}.types({"e"}), says("Eaten.") && says("You have died"));
    CHECK_THAT(Typist{draft}.types({"fight"}), says("Alas."));
}

TEST_CASE("a fault in AdVent.EXT is a warning, with its line") {
    const Adventure adventure =
        with_extras("nme *w: a\nlook: b\nname *q: c\nhint 9,9,9: d\n").load();
    CHECK_THAT(listed(adventure.findings),
               says("line 1: expected name, look") && says("line 2: expected either") &&
                   says("line 3: there is no *q") && says("line 4: there is no 009,009,009"));
    CHECK(std::ranges::count(adventure.findings, Finding::Level::error, &Finding::level) == 0);
}

TEST_CASE("a name is changed without disturbing the rest of the file") {
    const std::string source = "; mine\nname *:: the colon\nname *a: the ant\nwon: Yes.\n";
    CHECK(name_in(source, Subject::monster(':')) == "the colon");
    CHECK(with_name(source, Subject::monster('a'), "the bee") ==
          "; mine\nname *:: the colon\nname *a: the bee\nwon: Yes.\n");
    CHECK(with_name(source, Subject::monster(':'), "") == "; mine\nname *a: the ant\nwon: Yes.\n");
    CHECK(with_name("", Subject::treasure('a'), "it") == "name $a: it\n");
}

TEST_CASE("every monster and treasure of the bundled adventures has a name and a close look") {
    const Adventure adventure =
        load_adventure(host::find_playable(GENERATE("lighthouse", "primer")).folder);
    const auto count = [&](Extra::Kind kind, const Subject& subject) {
        return std::ranges::count_if(adventure.files.extras, [&](const Extra& extra) {
            return extra.kind == kind && extra.subject == subject;
        });
    };
    for (const Extra::Kind kind : {Extra::Kind::name, Extra::Kind::look}) {
        for (const Monster& monster : adventure.files.monsters) {
            CHECK(count(kind, Subject::monster(monster.key)) == 1);
        }
        for (const Treasure& treasure : adventure.files.treasures) {
            CHECK(count(kind, Subject::treasure(treasure.key)) == 1);
        }
    }
    CHECK(count(Extra::Kind::won, {}) == 1);
}

TEST_CASE("taking one thing leaves the others, and is saved so") {
    AdventureDraft draft;
    draft.objects = "001,001,002\"a brass lamp\"a0010\r001,001,002\"a brass poker\"w0010\r";
    Typist typist{draft, Autosave::every_turn};
    CHECK_THAT(typist.types({"u", "take brass poker"}), says("poker") && !says("lamp"));
    CHECK(typist.game().carried() == Objects{1});
    CHECK_THAT(typist.types({"take ring"}), !says("lamp"));
    const Game restored = Quest::restore(typist.game().adventure(), typist.saves().at(0)).game();
    CHECK(restored.carried() == Objects{1});
    CHECK(restored.score() == 25);
    CHECK_THAT(typist.types({"undo", "take lamp and ring"}), says("lamp") && says("worth 25"));
}

TEST_CASE("saves of format 2, and of Lighthouse before it was dangerous, still open") {
    const auto restored = [](const char* name, const char* file) {
        const Adventure adventure = load_adventure(host::find_playable(name).folder);
        const StoredFile save{file, read_text(source_path("tests/data/saves") / file)};
        CHECK(Quest::is_of_this_edition(adventure, save));
        return Quest::restore(adventure, save).game().score();
    };
    CHECK(restored("lighthouse", "advent-2.json") == 40);
    CHECK(restored("lighthouse", "advent-lighthouse-1.json") == 75);
}

TEST_CASE("completion offers commands, what is in view, and rooms that have been seen") {
    using Words = std::vector<std::string>;
    Typist typist;
    CHECK(completions_of("inv", typist.game()) == Words{"inventory"});
    CHECK(completions_of("n. fl", typist.game()) == Words{"flee"});
    CHECK(completions_of("x C", typist.game()) == Words{"cat"});
    CHECK(completions_of("x w", typist.game()).empty());
    CHECK(completions_of("go to l", typist.game()).empty());
    typist.types({"u", "d"});
    CHECK(completions_of("go to l", typist.game()) == Words{"loft"});
    CHECK(completions_of("go e", typist.game()) == Words{"east"});
}

TEST_CASE("restart reads the files again, unless they have an error") {
    AdventureDraft draft;
    const Adventure first = draft.load();
    Session session{first, {.autosave = Autosave::never, .reload = [&] { return draft.load(); }}};
    host::DiscStorage storage;
    host::Dispatcher dispatcher{storage, [&](const Event& e) { return session.step(e); }};
    const auto types = [&](const char* line) {
        dispatcher.deliver_with_answers(event::LineEntered{line});
        return session.take_text();
    };
    CHECK_THAT(types("restart"), says("Welcome.") && !says("["));
    draft.introduction = "Changed.\r/0300\r";
    CHECK_THAT(types("restart"), says("have been read again") && says("Changed."));
    CHECK(session.status() ==
          std::pair<std::string, std::string>{"Hall.", "Score 0   Health 300/300"});
    draft.monsters = "nonsense\r";
    CHECK_THAT(types("restart"), says("AdVent.MON,") && says("Changed."));
}
