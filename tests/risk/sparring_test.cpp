#include "risk/game/simulation.hpp"
#include "support/boards.hpp"
#include "support/catch.hpp"
#include "support/games.hpp"

using namespace coverdisc;
using namespace risk;
using namespace test;

namespace {

Move move_of(const Seat& seat, const Game& game) {
    Random random{1};
    return seat.strategy(game, random).move;
}

Territory at(int number) {
    return Territory::numbered(number);
}

// 1 2 3 4
// 5 6 7 8      Each row is a region.
// 9 . . 12
const Board grid = board_of(12, lattice(4, 3), {}, 4, 2);

} // namespace

TEST_CASE("angry masses where it has most foes, and attacks the weakest") {
    Game game = dealt(grid, "011110111111");
    CHECK(move_of(seats::angry, game) == Move{Deploy{at(6), 9}});
    play(game, {"place 6 9", "place 2 1"});
    CHECK(move_of(seats::angry, game) == Move{Attack{at(6), at(5)}});
}

TEST_CASE("cluster splits an army only if it has a fifth more than its foes together") {
    // Territory 6 has two foes, which have 1 unit and 3.
    const auto move_after = [](std::string_view placing, std::string_view the_rest) {
        Game game = dealt(grid, "111110000001");
        play(game, {placing, the_rest, "place 2 2", "place 1 3"});
        return move_of(seats::cluster, game);
    };
    CHECK(move_after("place 6 4", "place 10 1") == Move{Attack{at(6), at(2)}});
    CHECK(move_after("place 6 3", "place 10 2") == Move{Rest{}});
}

TEST_CASE("pixie attacks within a region that it can afford, and on a tie moves half in") {
    Game game = dealt(grid, "000111111111");
    play(game, {"place 3 8", "place 12 2"});
    CHECK(move_of(seats::pixie, game) == Move{Attack{at(3), at(4)}});
    play(game, {"attack 3 4 666 1"});
    CHECK(move_of(seats::pixie, game) == Move{Occupy{4}});
}

TEST_CASE("sparring partners finish under every combination of rules") {
    Random random{1};
    const std::vector<Board> boards{grid, board_of(8, {}, ring(8)),
                                    board_of(6, complete(6), {}, 6, 0),
                                    board_of(7, {{1, 2}, {3, 4}, {4, 5}, {5, 6}})};
    for (const Rules& rules : all_rules()) {
        INFO(name_of(rules));
        const Simulation games{parse_seats("angry,cluster,pixie"), 3, random.next(), 1, rules};
        CHECK(simulate(random.pick(boards), games).unfinished == 0);
    }
}
