#include "risk/simulation.hpp"
#include "support/boards.hpp"
#include "support/catch.hpp"
#include "support/maps.hpp"

#include <map>
#include <numeric>

using namespace coverdisc;
using namespace risk;
using namespace test;

TEST_CASE("each computer player clearly beats the one before") {
    const Board board = sample_map(GENERATE("world", "Isles", "Twins", "Wide")).board;
    CHECK(simulate(board, {parse_seats("easy,random"), 20, 1}).wins[0] >= 19);
    CHECK(simulate(board, {parse_seats("normal,easy"), 100, 1}).wins[0] >= 62);
    CHECK(simulate(board, {parse_seats("normal,easy,easy,easy"), 60, 1}).wins[0] >= 30);
}

TEST_CASE("stand-offs are broken on every shape of map") {
    Random random{1};
    const std::map<std::string, Board> boards{
        {"short line", board_of(6, line(6))},
        {"ring without bonuses", board_of(6, ring(6), {}, 6, 0)},
        {"clique", board_of(6, complete(6), {}, 6, 0)},
        {"star", board_of(12, star(12), {}, 12, 0)},
        {"one-way ring", board_of(8, {}, ring(8))},
        {"rich lattice", board_of(12, lattice(4, 3), {}, 2, 10)},
        {"tree", board_of(24, random_connected(24, 0, random))},
    };
    const std::string list =
        GENERATE("normal,normal", "easy,easy,easy", "easy,random,random,random",
                 "normal,normal,normal,normal,normal,normal");
    for (const auto& [name, board] : boards) {
        INFO(list << " on a " << name);
        CHECK(simulate(board, {parse_seats(list), 12, 1}).unfinished == 0);
    }
}

TEST_CASE("a simulation does not depend on its jobs") {
    const Board board = sample_map("Isles").board;
    const Seats seats = parse_seats("normal,easy,random");
    const Tally tally = simulate(board, {seats, 20, 5, 1});
    CHECK(simulate(board, {seats, 20, 5, 3}) == tally);
    CHECK_FALSE(simulate(board, {seats, 20, 6, 1}) == tally);
}

TEST_CASE("the dice fall as counting every throw says they should") {
    const Tally tally =
        simulate(sample_map("world").board, {parse_seats("easy,easy,normal"), 150, 1});
    const auto share = [&](Point dice, int lost) {
        const auto& counts = tally.rolls[dice];
        return static_cast<double>(counts[lost]) /
               std::accumulate(counts.begin(), counts.end(), 0.0);
    };
    CHECK(share({3, 2}, 0) == Approx(2890.0 / 7776).margin(0.02));
    CHECK(share({3, 2}, 2) == Approx(2275.0 / 7776).margin(0.02));
    CHECK(share({3, 1}, 0) == Approx(855.0 / 1296).margin(0.02));
    CHECK(share({2, 1}, 0) == Approx(125.0 / 216).margin(0.03));
}

TEST_CASE("a list of players is checked") {
    CHECK(parse_seats("Human, normal") == Seats{seats::human, seats::normal});
    CHECK_THROWS_WITH(parse_seats("human,clever"), says("'clever'") && says("easy"));
    CHECK_THROWS_WITH(parse_seats("human"), says("2 to 6"));
}
