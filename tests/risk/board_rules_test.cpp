// The options that make `board` the board game, and those that make a game fair.

#include "risk/game/notation.hpp"
#include "risk/game/save.hpp"
#include "risk/game/simulation.hpp"
#include "risk/players/bot_protocol.hpp"
#include "support/boards.hpp"
#include "support/catch.hpp"
#include "support/games.hpp"
#include "support/maps.hpp"

#include <fmt/core.h>

using namespace coverdisc;
using namespace risk;
using namespace test;

namespace {

/// Who placed how many, and whether they were neutral, as in "0:2 0:n1".
std::string setting_up(Match& match) {
    std::string story;
    while (match.game().round() == 0) {
        const Game& game = match.game();
        story += fmt::format("{}:{}{} ", game.player(), game.phase() == Phase::neutral ? "n" : "",
                             game.units_to_place());
        const Player owner = game.phase() == Phase::neutral ? game.seats() : game.player();
        match.play({Deploy{game.territories_of(owner).front(), game.units_to_place()}});
    }
    return story;
}

} // namespace

TEST_CASE("starting units are placed one at a time, in turn") {
    const Map world = sample_map("world");
    Match match{world.board, Seats(3, seats::human), 1, board_rules};
    CHECK(setting_up(match).starts_with("0:1 1:1 2:1 0:1 1:1 "));
    CHECK(match.record().steps.size() == 3 * (35 - 14));
}

TEST_CASE("two players each place two units and a neutral, until all three sides have 40") {
    const Map world = sample_map("world");
    Match match{world.board, Seats(2, seats::human), 1, parse_rules("board,duel=plain")};
    CHECK(setting_up(match).starts_with("0:2 0:n1 1:2 1:n1 0:2 "));
    for (Player p = 0; p < 3; ++p) {
        CHECK(match.game().territory_count(p) == 14);
        CHECK(match.game().unit_count(p) == 40);
    }
}

TEST_CASE("the neutral army takes no turn, and need not be beaten") {
    const Board board = board_of(6, line(6), {}, 6, 0);
    PerTerritory<Player> owners{6, 2};
    owners[{0}] = 0;
    owners[{1}] = 1;
    Game game{board, 2, owners, plain_rules("neutral=army,cards=none")};
    play(game, {"place 1 5", "place 6 1", "place 2 5", "place 6 1", "end", "end"});
    CHECK(game.player() == 0);
    play(game, {"attack 1 2 666 11", "attack 1 2 666 11", "attack 1 2 666 11", "occupy 3"});
    CHECK(game.winner() == 0);
    CHECK(game.territory_count(2) == 4);
}

TEST_CASE("a deck has a card for each territory, and a third are of each kind") {
    Random random{1};
    Deck deck{42};
    deck.discard({Card::wild});
    Hand drawn;
    for (int i = 0; i < 44; ++i) {
        const DrawnCard card = deck.pick(random);
        deck.take(card);
        drawn.add(card.card, card.named);
    }
    CHECK(drawn.territories() == sample_map("world").board.territories());
    CHECK(drawn.count(Card::wild) == 2);
    CHECK(drawn.count(Card::cavalry) == 14);
}

TEST_CASE("a traded card of one's own land adds two there, and no other card does") {
    const Board board = board_of(9, line(9), {}, 9, 0);
    Game game = dealt(board, "011111111", "cards=escalating,match=two");
    play(game, {"place 1 8", "place 9 1"});
    const std::string last_card = GENERATE("infantry at 1", "infantry at 7");
    play(game, {"attack 1 2 666 1", "occupy 8"});
    CHECK(refusal(game, "end infantry at 2") != "allowed");
    CHECK(refusal(game, "end infantry") != "allowed");
    play(game, {"end infantry at 7", "end", "attack 2 3 666 1", "occupy 7", "end infantry at 7",
                "end", "attack 3 4 666 1", "occupy 6", "end " + last_card, "end"});

    Random random{1};
    const Step trade = game.resolve(Trade{card_sets.front()}, random);
    game.apply(trade);
    CHECK(game.units_to_place() == 4);
    CHECK(units(game, 1) == (last_card.ends_with('1') ? 3 : 1));
    CHECK(game.hand(0) == Hand{});
}

TEST_CASE("an attacker may roll fewer dice, and then need move in no more than that") {
    const Board board = board_of(6, line(6), {}, 6, 0);
    for (const bool may_choose : {true, false}) {
        Game game = dealt(board, "000111", may_choose ? "dice=chosen" : "dice=most");
        play(game, {"place 3 3", "place 6 3"});
        REQUIRE((refusal(game, "attack 3 4 6 1") == "allowed") == may_choose);
        Random random{1};
        CHECK(game.resolve(Attack{{2}, {3}}, random, 2).roll.attack.count() ==
              (may_choose ? 2 : 3));
        if (may_choose) {
            play(game, {"attack 3 4 6 1"});
            CHECK(game.occupation().least == 1);
        }
    }
}

TEST_CASE("capitals win once they have been held for two rounds together") {
    const Board board = board_of(6, line(6), {}, 6, 0);
    Game game = dealt(board, "000111", "goal=capitals,capitals=held,cards=none");
    play(game, {"place 3 1", "place 4 1", "place 3 2", "place 5 2", "attack 3 4 666 11", "occupy 3",
                "end"});

    Game retaken = game;
    play(retaken, {"end", "move 4 3 2", "attack 5 4 66 1", "occupy 2", "end"});
    CHECK(!retaken.winner());

    play(game, {"end", "end"});
    CHECK(!game.winner());
    play(game, {"end"});
    CHECK(game.winner() == 0);
    CHECK(game.round() == 3);
}

TEST_CASE("someone who resigns is passed over, and the last one left wins") {
    const Board board = board_of(6, line(6), {}, 6, 0);
    Game game = dealt(board, "001122");
    CHECK(refusal(game, "resign 0") == "Nobody can resign while setting up");
    play(game, {"place 2 3", "place 4 3", "place 5 3", "attack 2 3 666 1", "resign 0"});
    CHECK(game.player() == 1);
    CHECK(units(game, 3) == 3);
    play(game, {"end", "end"});
    CHECK(game.player() == 1);
    play(game, {"resign 2"});
    CHECK(game.winner() == 1);
}

TEST_CASE("between equals, neither seat wins over 60% of duels") {
    const Map world = sample_map("world");
    const std::string rules = GENERATE("original", "board", "board,neutral=none");
    const Tally tally = simulate(
        world.board,
        {.seats = Seats(2, seats::normal), .games = 400, .seed = 1, .rules = parse_rules(rules)});
    CAPTURE(rules);
    CHECK(std::max(tally.wins_by_turn_order[0], tally.wins_by_turn_order[1]) <= 240);
    CHECK(tally.wins_by_turn_order[0] + tally.wins_by_turn_order[1] == 400);
}

TEST_CASE("a simulation shows a region that decides the game") {
    PerTerritory<Territories> neighbours{12};
    const Board plain = board_of(12, lattice(4, 3));
    for (const Territory t : plain.territories()) {
        neighbours[t] = plain.neighbours(t);
    }
    const Board board{neighbours, {{"Rich", {{0}, {1}, {2}}, 50}, {"Poor", {{9}, {10}, {11}}, 0}}};
    const Tally tally = simulate(board, {.seats = Seats(3, seats::normal), .games = 200});
    CHECK(tally.regions[0].held == 200);
    CHECK(tally.regions[0].wins > 110);
    CHECK(tally.regions[1].held == 200);
    CHECK(tally.regions[0].paid % 50 == 0);
    CHECK(tally.share_paid_by(tally.regions[0]) > 0.5);
    CHECK(tally.regions[1].paid == 0);
}

TEST_CASE("a person's name is kept, whatever marks it has") {
    const Seats parsed = parse_seats("human:O'Brien, Human: <Zoë> ,human,hard");
    CHECK(list_of(parsed) == "human:O'Brien,human:<Zoë>,human,hard");
    CHECK(Lineup{parsed, "5012"}.name_of(2) == "Blue");
    CHECK_THROWS_WITH(parse_seats("hard,human:" + std::string(41, 'n')), says("at most 40"));
    CHECK_THROWS_WITH(parse_seats("hard,human:a\x1B[2J"), says("control code"));
    CHECK_THROWS_WITH(Lineup(parsed, "0012"), says("different colour"));
}

TEST_CASE("a save in format 3 still opens") {
    const Map world = sample_map("world");
    const std::string saved = read_text(source_path("tests/data/saves/risk-3.json"));
    const Match match = read_save(world.board, {"risk-3", saved});
    CHECK(match.game().rules() == board_rules);
    CHECK(match.record().lineup.name_of(0) == "Ann");
    CHECK(match.game().players() == 3);
    CHECK(write_save(match) == saved);
}
