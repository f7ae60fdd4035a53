#include "formats/base/findings.hpp"
#include "risk/game/match.hpp"
#include "risk/players/bot_protocol.hpp"
#include "support/boards.hpp"
#include "support/catch.hpp"

#include <nlohmann/json.hpp>

using namespace coverdisc;
using namespace risk;
using namespace test;
using nlohmann::json;

namespace {

const Seat bot{"exec:./bot"};

/// Two players on a line of six, the first holding 1 to 3. Each has three units to place.
struct Opening {
    Opening() : game(board, 2, halves()) {}

    static PerTerritory<Player> halves() {
        PerTerritory<Player> owners{6};
        for (const int number : {4, 5, 6}) {
            owners[Territory::numbered(number)] = 1;
        }
        return owners;
    }

    json request() const { return json::parse(write_request(game)); }

    /// Up to the first player's choice between attacking and resting, with 6 units on territory 3.
    void play_to_first_attack() {
        for (const int number : {3, 6, 3}) {
            game.apply({Deploy{Territory::numbered(number), game.units_to_place()}});
        }
    }

    Board board = board_of(6, line(6));
    Game game;
};

} // namespace

TEST_CASE_METHOD(Opening, "a request numbers territories from 1 and players from 0") {
    const json sent = request();
    CHECK(sent["you"] == 0);
    CHECK(sent["territories"][3] == R"({"owner": 1, "units": 1, "neighbours": [3, 5]})"_json);
    CHECK(sent["regions"] == R"([{"last": 3, "bonus": 2}, {"last": 6, "bonus": 2}])"_json);
    CHECK(sent["cards"] == json::array());
    CHECK(sent["legal"][2] == R"({"do": "place", "to": 3, "min": 1, "max": 3})"_json);

    play_to_first_attack();
    CHECK(request()["legal"] == R"([{"do": "rest"},
        {"do": "move", "from": 3, "to": 2, "min": 1, "max": 5},
        {"do": "attack", "from": 3, "to": 4}, {"do": "end"}])"_json);
}

TEST_CASE_METHOD(Opening, "an answer becomes a choice") {
    const Territory third = Territory::numbered(3);
    CHECK(read_answer(game, bot, R"({"choice": 2, "units": 3})").move == Move{Deploy{third, 3}});
    CHECK(read_answer(game, bot, "{\"choice\": 2, \"say\": 1}\r").move == Move{Deploy{third, 1}});

    play_to_first_attack();
    CHECK(read_answer(game, bot, R"({"choice": 0, "units": 9})").move == Move{Rest{}});
    CHECK(read_answer(game, bot, R"({"choice": 2, "units": 4})").down_to == 4);
    CHECK(read_answer(game, bot, R"({"choice": 2})").down_to == std::nullopt);
    CHECK_THROWS_AS(read_answer(game, bot, R"({"choice": 2, "units": -1})"), InputError);
}

TEST_CASE_METHOD(Opening, "an illegal answer is refused, with the bot's name and the reason") {
    const auto [answer, reason] = GENERATE(table<std::string, std::string>({
        {"", "not a JSON object"},
        {"[0]", "not a JSON object"},
        {"\xff\x1b", "not a JSON object"},
        {R"({"choice": 1e999})", "not a JSON object"},
        {std::string(5000, '['), "[...'"},
        {"{}", "no \"choice\""},
        {R"({"choice": "0"})", "whole number"},
        {R"({"choice": 0.5})", "whole number"},
        {R"({"choice": 3})", "from 0 to 2"},
        {R"({"choice": -1})", "from 0 to 2"},
        {R"({"choice": 4294967296})", "from 0 to 2"},
        {R"({"choice": 0, "units": 0})", "from 1 to 3"},
        {R"({"choice": 0, "units": 4})", "from 1 to 3"},
    }));
    CHECK_THROWS_WITH(read_answer(game, bot, answer), says("exec:./bot") && says(reason));
}

TEST_CASE("a request does not show which cards the others hold") {
    const Board board = board_of(12, lattice(4, 3));
    Match match{board, Seats(3, seats::easy), 1};
    while (match.game().hand(0).size() == 0) {
        const Choice choice = match.ask_computer();
        const Game before = match.game();
        Step step = match.play(choice).back();
        if (step.card) {
            Game otherwise = before;
            step.card = step.card == Card::infantry ? Card::cavalry : Card::infantry;
            otherwise.apply(step);
            CHECK(write_request(otherwise) == write_request(match.game()));
        }
    }
    CHECK(json::parse(write_request(match.game()))["players"][0] == R"({"cards": 1})"_json);
}
