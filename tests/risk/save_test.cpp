#include "risk/game/save.hpp"

#include "support/catch.hpp"
#include "support/games.hpp"
#include "support/maps.hpp"

#include <nlohmann/json.hpp>

using namespace coverdisc;
using namespace risk;
using namespace test;

namespace {

struct HalfPlayed {
    HalfPlayed() {
        while (match.game().round() < 2) {
            match.play(match.ask_computer());
        }
    }

    Match altered(const std::string& pointer, const nlohmann::json& value) const {
        auto json = nlohmann::json::parse(write_save(match));
        json[nlohmann::json::json_pointer{pointer}] = value;
        return read_save(board, {"Saved", json.dump()});
    }

    Board board = sample_map("Isles").board;
    Match match{board, parse_seats("easy,random,normal"), 0xFFFF'FFFF'FFFF'FFFF,
                parse_rules("board,goal=missions")};
};

} // namespace

TEST_CASE_METHOD(HalfPlayed, "a saved game goes on exactly as it would have") {
    Match resumed = read_save(board, {"Saved", write_save(match)});
    CHECK(resumed.game() == match.game());
    for (Match* game : {&match, &resumed}) {
        while (!game->is_over()) {
            game->play(game->ask_computer());
        }
    }
    CHECK(write_save(resumed) == write_save(match));
}

TEST_CASE_METHOD(HalfPlayed, "a save that cannot be trusted is refused, with the reason") {
    CHECK_THROWS_WITH(altered("/version", 4), says("Saved, version") && says("newer"));
    CHECK_THROWS_WITH(altered("/board/0", "1 borders 9"), says("changed since"));
    CHECK_THROWS_WITH(altered("/players", "easy"), says("Saved, players"));
    CHECK_THROWS_WITH(altered("/deal", "012"), says("Saved, deal"));
    CHECK_THROWS_WITH(altered("/rules", "board,goal=tea"), says("Saved, rules") && says("'tea'"));
    CHECK_THROWS_WITH(altered("/missions/3", "regions 1"), says("one mission"));
    for (const char* mission :
         {"regions 0", "regions 99", "regions", "player 0 or 5", "player 3 or 5",
          "territories 0 of 1", "territories 5 of 9", "win"}) {
        CHECK_THROWS_WITH(altered("/missions/0", mission), says("Saved, missions"));
    }
    CHECK_THROWS_WITH(altered("/luck", -5), says("Saved, luck"));
    CHECK_THROWS_WITH(altered("/steps/2", "attack 1 2 777 0"), says("step 3, 'attack 1 2 777 0'"));
    CHECK_THROWS_WITH(altered("/steps/0", "attack 9999 2 6 1"), says("step 1 breaks the rules"));
    CHECK_THROWS_WITH(read_save(board, {"Saved", write_save(match).substr(0, 90)}),
                      says("Saved, line 4"));
    CHECK_THROWS_WITH(read_save(board, {"Saved", "[]"}),
                      says("Saved: it should be keys and values"));
}

TEST_CASE("a save in format 2 still opens") {
    const Map world = sample_map("world");
    const Match match =
        read_save(world.board, {"risk-2", read_text(source_path("tests/data/saves/risk-2.json"))});
    CHECK(match.game().rules() ==
          test::plain_rules("board,goal=missions,start=chosen,fortify=chain,dice=most"));
    CHECK(match.game().has_met_goal(match.game().winner().value()));
}

TEST_CASE("a save in format 1 still opens") {
    const Map world = sample_map("world");
    const std::string saved = read_text(source_path("tests/data/saves/risk-1.json"));
    const Match match = read_save(world.board, {"risk-1", saved});
    CHECK(match.record().steps.size() == nlohmann::json::parse(saved)["steps"].size());
    CHECK(match.game().territory_count(match.game().winner().value()) == 42);
}
