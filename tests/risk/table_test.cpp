// Playing at one table, and reading a map.

#include "risk/game/notation.hpp"
#include "risk/game/results.hpp"
#include "risk/game/save.hpp"
#include "risk/map/unseen_links.hpp"
#include "risk/program.hpp"
#include "support/catch.hpp"
#include "support/games.hpp"
#include "support/maps.hpp"
#include "support/mishaps.hpp"
#include "support/shell.hpp"
#include "support/user.hpp"

#include <set>

using namespace coverdisc;
using namespace risk;
using namespace test;

namespace {

/// On six territories in a row, of which the first three are the first player's.
User at_table(const std::string& players, std::initializer_list<const char*> steps) {
    Record record{.lineup = parse_seats(players),
                  .rules = plain_rules("original"),
                  .deal = PerTerritory<Player>{6}};
    for (const int index : {3, 4, 5}) {
        record.deal[{index}] = 1;
    }
    for (const char* step : steps) {
        record.steps.push_back(parse_step(step).value());
    }
    const auto resume = [record](const Map& map) {
        return Opened<Match>{{"Game"}, Match{map.board, record}};
    };
    return User{make_program(MapDraft{}.load(), {.resume = resume})};
}

std::string box_shown(const User& user) {
    return user.state().value("dialogue", "");
}

} // namespace

TEST_CASE("names, colours and rules are chosen on the screen, and are there the next time") {
    const FreshHome home;
    const auto set_up = [] {
        return User{make_program(sample_map("world"), {.seed = 1, .autosave = false}),
                    User::Keeps::saves_and_settings};
    };
    set_up().does(
        "key r; key b; key Return; key n; paste Ann; key Tab; key Right; key Return; key Return");
    User again = set_up();
    again.does("key Return");
    const auto state = again.state();
    CHECK(state["rules"] == "board");
    CHECK(state["players"][0]["name"] == "Ann");
    CHECK(state["players"][0]["colour"] == 52);
    CHECK(state["players"][1]["name"] == "Red");
}

TEST_CASE("a draw may put anyone first, and each keeps their colour") {
    const Lineup table = parse_seats("human:Ann,human:Bob,hard");
    std::set<std::string> orders;
    for (std::uint64_t seed = 0; seed < 30; ++seed) {
        const Lineup drawn = table.after_draw(Random{seed});
        orders.insert(drawn.name_of(0) + drawn.colour_digits());
    }
    CHECK(orders == std::set<std::string>{"Ann012", "Bob120", "Yellow201"});
}

TEST_CASE("with company, a card is shown to its winner, and the screen is handed over") {
    User table = at_table("human:Ann,human:Bob",
                          {"place 3 3", "place 6 3", "place 3 2", "attack 3 4 666 1", "occupy 3"});
    table.does("key e");
    CHECK(box_shown(table) == "For Ann’s eyes only");
    table.does("key Return");
    CHECK(box_shown(table).empty());
    CHECK(table.state()["news"] == "Lost 1 land, 1 unit");
    table.does("key r; key s");
    CHECK(box_shown(table) == "Change places");
    table.does("key Return; key c");
    CHECK(box_shown(table) == "Ann’s cards");
}

TEST_CASE("a saved game for several people opens with its cards covered") {
    const User table =
        at_table("human:Ann,human:Bob", {"place 3 3", "place 6 3", "place 3 2", "attack 3 4 666 1",
                                         "occupy 3", "end infantry", "end"});
    CHECK(box_shown(table) == "Change places");
}

TEST_CASE("a defeat is called one, and counts once in the results") {
    const FreshHome home;
    for (int times = 0; times < 2; ++times) {
        User loser = at_table("human:Ann,normal",
                              {"place 3 3", "place 4 3", "place 3 2", "end", "place 4 3",
                               "attack 4 3 666 11", "attack 4 3 666 11", "attack 4 3 666 11",
                               "occupy 6", "attack 3 2 666 1", "occupy 5"});
        loser.does("wait 200");
        REQUIRE(loser.state()["winner"] == 1);
        CHECK(box_shown(loser) == "Defeat");
    }
    const auto totals =
        totals_of(parse_results({"risk", read_text(home / "coverdisc/results/risk.json")}));
    REQUIRE(totals.size() == 1);
    CHECK(std::tuple{totals[0].name, totals[0].played, totals[0].won} == std::tuple{"Ann", 1, 0});
}

TEST_CASE("results in format 1 still open") {
    const auto totals = totals_of(
        parse_results({"risk", read_text(source_path("tests/data/saves/risk-results-1.json"))}));
    REQUIRE(totals.size() == 2);
    CHECK(std::tuple{totals[0].name, totals[0].played, totals[0].won} == std::tuple{"Bob", 2, 2});
}

TEST_CASE("a fight stops when the army is down to what its player chose to keep") {
    User player{make_program(sample_map("world"),
                             {.seed = 1, .seats = parse_seats("human,human"), .autosave = false})};
    player.does("key Tab; key Shift+Return; key Tab; key Shift+Return; key k; key End; key Escape");
    const auto before = player.state()["territories"];
    player.does("key Tab; key Return; key Tab; key Shift+Return");
    CHECK(player.state()["territories"] == before);
    player.does("key k; key Home; key Escape; key Shift+Return");
    CHECK(player.state()["territories"] != before);
}

TEST_CASE("a map of 232 rows needs no scrolling") {
    MapDraft draft;
    acorn::Pixels tall{{draft.picture.width(), 232}, draft.picture[{0, 0}]};
    const Point down{0, 232 - draft.picture.height()};
    for_each_point(draft.picture.bounds(), [&](Point p) { tall[p + down] = draft.picture[p]; });
    draft.picture = tall;
    User player{
        make_program(draft.load(), {.seats = parse_seats("human,human"), .autosave = false})};
    player.does("key Shift+Down; wheel -5");
    CHECK(player.state()["view"]["y"] == 0);
    player.does("key Tab; key Return");
    CHECK(player.state()["to_place"] == 2);
}

TEST_CASE("a click on the overview goes to that part of a large map") {
    User player{
        make_program(sample_map("Wide"), {.seats = parse_seats("human,human"), .autosave = false})};
    player.does("key o; click 10 120");
    const int at_left = player.state()["view"]["x"];
    player.does("key o; click 310 120");
    CHECK(at_left == 0);
    CHECK(player.state()["view"]["x"] == 320 - sample_map("Wide").picture.width());
    CHECK(box_shown(player).empty());
}

TEST_CASE("a link is unseen unless its territories touch, or a route is drawn") {
    MapDraft draft;
    draft.data.territories[0].neighbours.push_back(6);
    draft.data.territories[5].neighbours.push_back(1);
    CHECK(unseen_links(draft.load()) == std::vector<Link>{{{0}, {5}}});
    const Console console;
    for (const std::string bundled : {"world", "usa", "europe"}) {
        CHECK_THAT(console("coverdisc check " + bundled).out, says("Nothing is wrong"));
    }
    CHECK_THAT(console("coverdisc check \"$SOURCE/tests/data/maps/!Isles\"").out,
               says("cannot be seen"));
}

TEST_CASE("a saved game that is given to coverdisc opens as that game") {
    const Console console;
    const auto state = console.play("\"$SOURCE/tests/data/saves/risk-3.json\"", "");
    CHECK(state["players"][0]["name"] == "Ann");
}
