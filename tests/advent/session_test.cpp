#include "advent/telling/session.hpp"

#include "advent/program.hpp"
#include "advent/telling/narrator.hpp"
#include "advent/typist.hpp"
#include "host/posix/file_system.hpp"
#include "support/adventures.hpp"
#include "support/catch.hpp"
#include "support/user.hpp"

#include <fmt/core.h>

using namespace coverdisc;
using namespace advent;
using namespace test;

namespace {

struct Contest {
    double win_rate = 0;
    double rounds = 0;
};

/// Many fights with one bad monster.
Contest contest(const std::string& hit_points, int attack, int monster_hit_points,
                const std::optional<std::string>& objects = {}) {
    const Adventure adventure = AdventureDraft{.introduction = "/" + hit_points,
                                               .monsters = fmt::format("w,{:04}\"A wolf.\"{:04}b",
                                                                       attack, monster_hit_points),
                                               .objects = objects}
                                    .load();
    constexpr int fights = 400;
    Contest result;
    for (int seed = 0; seed < fights; ++seed) {
        Quest quest{adventure, static_cast<std::uint64_t>(seed)};
        Narrator narrator{quest};
        narrator.take({steps::Take{}});
        narrator.go(Direction::east);
        while (quest.game().is_alive() && quest.game().is_under_attack()) {
            narrator.attack(false);
            result.rounds += 1.0 / fights;
        }
        result.win_rate += quest.game().is_alive() ? 1.0 / fights : 0;
    }
    return result;
}

} // namespace

TEST_CASE("it opens at the introduction; then come room, monster and treasure, and never exits") {
    Typist player;
    CHECK(player.opening() == "Welcome.\n\nHall.\nA cat.\n");
    CHECK(player.types({"e"}).starts_with("Den.\nA wolf.\nA ring.\n"));
}

TEST_CASE("commands have their usual synonyms") {
    const std::string command =
        GENERATE("u", "UP", " go up. ", "climb upstairs", "please walk to the up");
    CHECK(Typist{}.types({command}) == "Loft.\nA ring.\n");
    CHECK(parse_command("pick up the ring").verb == Verb::take);
    CHECK(parse_command("fight to the end").verb == Verb::fight);
    CHECK(parse_command("run away").verb == Verb::flee);
    CHECK(parse_command("go back").verb == Verb::flee);
    CHECK(parse_command("Save Before the Wolf").words == "Before the Wolf");
}

TEST_CASE("anything else gets a helpful reply") {
    Typist player;
    CHECK_THAT(player.types({"atack"}), says("Did you mean attack?"));
    CHECK_THAT(player.types({"notrh"}), says("Did you mean north?"));
    CHECK_THAT(player.types({"juggle"}), says("\"juggle\"") && says("help"));
    CHECK_THAT(player.types({"go"}), says("Which way?"));
    CHECK_THAT(player.types({""}), says("help"));
    CHECK(player.types({"w"}) == "You can't go that way.\n");
}

TEST_CASE("a good monster waits until provoked, and a bad one strikes at once") {
    Typist player;
    player.types({"look", "u", "d"});
    CHECK(player.game().hit_points() == 200);
    CHECK_FALSE(player.game().is_under_attack());
    player.types({"attack"});
    CHECK(player.game().is_under_attack());

    Typist other;
    CHECK_THAT(other.types({"e"}), says("It hits you"));
    CHECK(other.game().hit_points() < 200);
    CHECK_THAT(other.types({"take"}), says("Not while"));
    other.types({"flee"});
    CHECK(other.room() == "Hall.");
    other.types({"rest"});
    CHECK(other.game().hit_points() == 200);
}

TEST_CASE("each room has its own treasure, and finding it all is an ending") {
    Typist player;
    CHECK_THAT(player.types({"u", "take"}), says("25 Groats") && !says("won"));
    CHECK_THAT(player.types({"take"}), says("nothing"));
    CHECK_THAT(player.types({"d", "e", "fight", "take"}),
               says("You have won") && says("50 Groats"));
    CHECK(player.types({"look"}) == "Den.\n");
}

TEST_CASE("treasure that cannot be reached is not needed, and none at all is no ending") {
    AdventureDraft draft;
    draft.rooms->replace(draft.rooms->find("NNYNYN"), 6, "NNNNYN");
    CHECK_THAT(Typist{draft}.types({"u", "take"}), says("You have won"));
    Typist peaceful{{.rooms = "G\r001,001,001\rA field.\r/\rNNNNNN\r*0\r$0\r",
                     .monsters = "",
                     .treasures = ""}};
    CHECK_THAT(peaceful.opening() + peaceful.types({"take"}), !says("won"));
}

TEST_CASE("a one-way door that puts treasure out of reach is not passed in silence") {
    AdventureDraft draft;
    draft.rooms->replace(draft.rooms->find("NNNNNY"), 6, "NNNNNN");
    Typist player{draft};
    CHECK_THAT(player.types({"u"}), says("left some treasure behind"));
    CHECK_THAT(player.types({"take"}), says("all the treasure that you can still reach"));
}

TEST_CASE("death is an ending, and can be undone") {
    Typist player{{.introduction = "/0010", .monsters = "w,9999\"A wolf.\"9999b"}};
    CHECK_THAT(player.types({"e"}), says("You have died"));
    CHECK_THAT(player.types({"w"}), says("You are dead"));
    player.types({"undo"});
    CHECK(player.game().hit_points() == 10);
    CHECK(player.room() == "Hall.");
    CHECK_THAT(player.types({"undo"}), says("nothing to undo"));
}

TEST_CASE("a fight is short and fair, whatever the size of the numbers") {
    const Contest small = contest("0010", 10, 10);
    const Contest large = contest("6000", 6000, 6000);
    CHECK(small.win_rate == Approx(large.win_rate).margin(0.1));
    CHECK(large.win_rate == Approx(0.7).margin(0.2));
    for (const Contest& other : {small, large, contest("6000", 10, 6000), contest("6000", 10, 10),
                                 contest("", 6000, 6000), contest("0200", 0, 9999)}) {
        CHECK(other.rounds < 12);
        CHECK(other.win_rate > 0.5);
    }
}

TEST_CASE("weapons shorten a fight, and armour wins it") {
    const Contest bare = contest("0100", 200, 90);
    CHECK(contest("0100", 200, 90, "001,001,001\"a sword\"w0100").rounds < 0.8 * bare.rounds);
    CHECK(contest("0100", 200, 90, "001,001,001\"mail\"a0050").win_rate > bare.win_rate + 0.2);
}

TEST_CASE("a door is locked until its key is carried") {
    Typist player{{.objects = "001,001,002\"a tin key\"k002,001,001w"}};
    CHECK_THAT(player.types({"e"}), says("locked"));
    CHECK_THAT(player.types({"u"}), says("You can see a tin key."));
    CHECK_THAT(player.types({"take", "i"}), says("a tin key"));
    CHECK_THAT(player.types({"d", "e"}), says("with a tin key") && says("Den."));
}

TEST_CASE("the map shows only what has been walked") {
    Typist player;
    CHECK_THAT(player.types({"map"}), says(" [@]\n"));
    CHECK_THAT(player.types({"u", "d", "e", "map"}), says(" <M]-[@]\n"));
}

TEST_CASE("saves are never destroyed, by saving, restoring or restarting") {
    Typist player{{}, Autosave::every_turn};
    CHECK_THAT(player.types({"u", "save Loft"}), says("“Loft”"));
    CHECK_THAT(player.types({"take", "d", "save Loft"}), says("“Loft 2”"));
    player.types({"restart", "e", "restore loft"});
    CHECK(player.room() == "Loft.");
    CHECK(player.game().score() == 0);
    player.types({"restore Autosave"});
    CHECK(player.game().score() == 25);
    CHECK(player.saves().size() == 4);
    CHECK_THAT(player.types({"restore Cellar"}), says("Loft 2") && says("Autosave 2"));
}

TEST_CASE("a save that no longer fits its adventure is refused") {
    const Adventure adventure = AdventureDraft{}.load();
    Quest quest{adventure, 1};
    Narrator{quest}.go(Direction::up);
    const Adventure locked = AdventureDraft{.objects = "002,001,001\"a key\"k001,001,001u"}.load();
    CHECK_THROWS_WITH(Quest::restore(locked, {"Old", quest.save()}),
                      says("Old, turns") && says("has changed"));
}

TEST_CASE("an adventure's save in format 1 still opens") {
    const Adventure primer = load_adventure(host::find_playable("primer").folder);
    const std::string saved = read_text(source_path("tests/data/saves/advent-1.json"));
    CHECK(Quest::restore(primer, {"advent-1", saved}).game().has_won());
}

TEST_CASE("an adventure can be won by mouse alone") {
    const Adventure adventure = AdventureDraft{}.load();
    User user{make_program(adventure, {.seed = 1, .autosave = Autosave::never})};
    // Up and Take on the buttons; Down from the Go menu; east on the map's compass; Fight; Take.
    user.does("click 105 328; click 210 328; drag 122 8 130 124; click 485 328; click 436 107");
    user.does("click 352 328; click 210 328");
    CHECK(user.state()["won"] == true);
    CHECK(user.state()["at"] == nlohmann::json{2, 1, 1});
}

TEST_CASE("after death, the mouse alone goes back to a saved game") {
    const Adventure adventure =
        AdventureDraft{.introduction = "/0010", .monsters = "w,9999\"A wolf.\"9999b"}.load();
    User user{make_program(adventure, {.seed = 1, .autosave = Autosave::never})};
    user.does("type save Doorstep; type e");
    REQUIRE(user.state()["alive"] == false);
    // Restore, and then Open in its dialogue.
    user.does("click 280 328; click 378 226");
    CHECK(user.state()["alive"] == true);
}

TEST_CASE("a double click on the map's close box does not go on to quit") {
    const Adventure adventure = AdventureDraft{}.load();
    User user{make_program(adventure, {.seed = 1, .autosave = Autosave::never})};
    user.does("key Ctrl+M; click 16 31; click 16 31");
    CHECK_FALSE(user.driver().has_quit());
    user.does("move 100 100; click 16 31");
    CHECK(user.driver().has_quit());
}

TEST_CASE("a page can give the window a command, hear the reply, and have the game saved") {
    const Adventure adventure = AdventureDraft{}.load();
    const auto program = make_program(adventure, {.seed = 7, .autosave = Autosave::on_closing});
    program->step(event::Started{});
    CHECK(program->text_wanted() == TextWanted::command);
    CHECK(program->link() == LinkFields{{"seed", "7"}});

    std::string heard;
    for (const Effect& effect : program->step(event::LineEntered{"up"})) {
        if (const auto* announced = std::get_if<effect::Announce>(&effect)) {
            heard += announced->text;
        }
    }
    CHECK(heard.starts_with("> up\n"));
    CHECK(heard.size() > 5);
    CHECK_THAT(program->state(), says("> up"));
    CHECK(std::ranges::any_of(program->step(event::Checkpoint{}), is_request));

    program->step(event::KeyPressed{{KeyCode::f10}});
    program->step(event::KeyPressed{{KeyCode::down}});
    program->step(event::KeyPressed{{KeyCode::enter}});
    CHECK(program->text_wanted() == TextWanted::none);
}
