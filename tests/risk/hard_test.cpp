#include "risk/game/match.hpp"
#include "risk/game/simulation.hpp"
#include "risk/players/hard/battle.hpp"
#include "risk/players/hard/evaluation.hpp"
#include "risk/players/hard/large_board.hpp"
#include "risk/players/hard/search.hpp"
#include "support/boards.hpp"
#include "support/catch.hpp"
#include "support/games.hpp"
#include "support/maps.hpp"

using namespace coverdisc;
using namespace risk;
using namespace test;

namespace {

Choice ask_hard(const Game& game) {
    Random unused{0};
    return play_hard(game, unused);
}

} // namespace

TEST_CASE("a forecast agrees with the exact odds") {
    // Against one defender it gives up only at one die, which it rolls once if it starts there.
    CHECK(hard::forecast({1}, 1).chance == Approx(15.0 / 36));
    CHECK(hard::forecast({2}, 1).chance == Approx(125.0 / 216));
    const hard::Forecast three = hard::forecast({3}, 1);
    const double at_once = 855.0 / 1296;
    const double second_roll = 441.0 / 1296 * 125 / 216;
    CHECK(three.chance == Approx(at_once + second_roll));
    CHECK(three.survivors.mean == Approx((3 * at_once + 2 * second_roll) / three.chance));
    CHECK(three.attackers_left == Approx(1).epsilon(0.001));

    // Giving up with one or two left costs a little of the 0.73554 for fighting to the last.
    CHECK(hard::forecast({50}, 50).chance == Approx(0.725).margin(0.011));
    CHECK(hard::forecast({20, 25}, 15).chance < hard::forecast({20}, 15).chance);
    CHECK(hard::forecast({10'000}, 1).survivors.mean == Approx(10'000 - 441.0 / 855).margin(0.01));
    CHECK(hard::forecast({10'000}, 1000).survivors.mean == Approx(9147).epsilon(0.02));
}

TEST_CASE("hard beats three normal players, and five sparring partners, under both rule sets") {
    const Board board = sample_map("Isles").board;
    const Rules rules = GENERATE(original_rules, board_rules);
    const std::string list =
        GENERATE("hard,normal,normal,normal", "hard,angry,cluster,pixie,cluster,pixie");
    INFO(list << " under " << name_of(rules));
    CHECK(simulate(board, {parse_seats(list), 24, 1, 1, rules}).wins[0] >= 12);
}

TEST_CASE("hard finishes against itself on every shape of map") {
    Random random{1};
    const std::vector<Board> boards{
        board_of(3, line(3)),
        board_of(6, ring(6), {}, 6, 0),
        board_of(6, complete(6), {}, 6, 0),
        board_of(9, star(9), {}, 1, 5),
        board_of(8, {}, ring(8)),
        board_of(8, {}, line(8)),
        board_of(9, {{1, 2}, {2, 3}, {4, 5}, {5, 6}, {6, 7}, {7, 8}}),
        board_of(12, lattice(4, 3), {}, 2, 50),
    };
    for (const Rules& rules : all_rules()) {
        const Board& board = random.pick(boards);
        const Seats table(random.between(2, std::min(board.size(), 4)), seats::hard);
        INFO(table.size() << " players on " << board.size() << " under " << name_of(rules));
        CHECK(simulate(board, {table, 1, random.next(), 1, rules}).unfinished == 0);
    }
}

TEST_CASE("hard plays on maps of any size") {
    const int height = GENERATE(8, 9);
    const Board board = board_of(8 * height, lattice(8, height), {}, 8, 4);
    CHECK(simulate(board, {{seats::hard, seats::random}, 1, 1}).wins[0] == 1);
}

TEST_CASE("on a large map hard makes legal moves of its own, from a bounded number of sectors") {
    Random random{1};
    const auto [board, rules] = GENERATE_REF(table<Board, Rules>({
        {board_of(1000, lattice(40, 25), {}, 8, 4), original_rules},
        {board_of(300, star(300), {}, 100, 9), parse_rules("board,goal=capitals,fortify=chain")},
        {board_of(65, {}, ring(65)), parse_rules("board,goal=missions")},
        {board_of(90, line(40)), board_rules},
    }));
    Match match{board, Seats(3, seats::normal), 1, rules};
    INFO(board.size() << " territories");
    while (match.game().round() == 0) {
        match.play(match.ask_computer());
    }
    int differences = 0;
    for (int decision = 0; decision < 12 && !match.is_over(); ++decision) {
        const std::vector<hard::Sector> sectors = hard::promising_sectors(match.game());
        CHECK(std::ssize(sectors) <= hard::most_sectors);
        CHECK(std::ranges::max(sectors, {}, &hard::Sector::size).size() <= hard::most_territories);
        const Choice choice = ask_hard(match.game());
        REQUIRE(match.game().allows(choice.move));
        differences += choice.move == play_normal(match.game(), random).move ? 0 : 1;
        match.play(choice);
    }
    CHECK(differences > 0);
}

TEST_CASE("taking a whole sector wins neither the game nor a region that reaches beyond it") {
    const Board board = board_of(100, line(100), {}, 100, 50);
    const Game game = dealt(board, "0" + std::string(99, '1'));
    const hard::Sector sector{game, {Territory{0}}};
    const hard::Situation situation{game, sector, hard::weights_for(original_rules, true)};
    hard::Position conquered = situation.now;
    conquered.mine = situation.everywhere;
    CHECK_FALSE(hard::is_won(situation, conquered));
    CHECK(situation.rivals.at(0).outside.territories == 100 - 64);
    CHECK(situation.regions.at(0).we_lack.territories == 100 - 64);
}

TEST_CASE("hard's play does not depend on the others' cards or missions") {
    const Board board = board_of(18, lattice(6, 3));
    Match match{board, Seats(3, seats::hard), 1,
                parse_rules("cards=simple,income=always,goal=missions")};
    Record disguised = match.record();
    disguised.missions[1] = disguised.missions[2] = {.territories = 18};
    Game other = opening(board, disguised);
    // Neither rival can have traded before its fourth turn, which would show its cards.
    while (!match.is_over() && (match.game().round() < 4 || match.game().player() == 0)) {
        const bool is_first_player = match.game().player() == 0;
        const Choice choice = match.ask_computer();
        CHECK((!is_first_player || ask_hard(other).move == choice.move));
        for (Step step : match.play(choice)) {
            step.card = step.card && !is_first_player ? Card::artillery : step.card;
            other.apply(step);
        }
    }
    CHECK(other.hand(1).size() + other.hand(2).size() > 0);
}

TEST_CASE("a campaign divides its army where its targets divide") {
    // From 1 the way leads to 2, and then forks into 3-4-5 and 6-7-8.
    const Board board = board_of(8, {{1, 2}, {2, 3}, {3, 4}, {4, 5}, {2, 6}, {6, 7}, {7, 8}});
    const hard::Situation situation{dealt(board, "01111111"), hard::Sector{board},
                                    hard::weights_for(original_rules, true)};
    const hard::Plan plan = hard::best_plan(situation, situation.now, 30);
    CHECK(plan.end().mine == situation.everywhere);
    CHECK(plan.chance() > 0.99);
    CHECK(plan.assaults()[1].advance == Approx(0.4));
}

TEST_CASE("a campaign shares the reserve among armies that cannot reach each other") {
    const Board board = board_of(6, line(6));
    const hard::Situation situation{dealt(board, "110011"), hard::Sector{board},
                                    hard::weights_for(original_rules, true)};
    const hard::Plan plan = hard::best_plan(situation, situation.now, 20);
    CHECK(plan.end().mine == situation.everywhere);
    CHECK(plan.placed()[Territory::numbered(3)] == 10);
    CHECK(plan.placed()[Territory::numbered(4)] == 10);
}
