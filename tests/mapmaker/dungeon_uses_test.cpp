// What is done with a dungeon once it is dug: saving, walking, drawing, and making games of it.

#include "acorn/font.hpp"
#include "advent/rules/combat.hpp"
#include "formats/volumes/embedded.hpp"
#include "mapmaker/drawn.hpp"
#include "mapmaker/generator/digger.hpp"
#include "mapmaker/json.hpp"
#include "mapmaker/outlines.hpp"
#include "shell/dungeon_games/adventure.hpp"
#include "shell/dungeon_games/risk_map.hpp"
#include "support/dungeons.hpp"
#include "support/maps.hpp"

#include <set>

using namespace coverdisc;
using namespace mapmaker;
using namespace test;

namespace {

constexpr Point eastwards{1, 0};

std::string replaced(std::string text, const std::string& old, const std::string& with) {
    return text.replace(text.find(old), old.size(), with);
}

bool has_word(std::string text, std::string_view word) {
    std::ranges::replace_if(
        text, [](char c) { return c < 'a' || c > 'z'; }, ' ');
    return (text + ' ').find(' ' + std::string{word} + ' ') != std::string::npos;
}

/// Calls `use` with a folder of the files that `make` returns, unless it says why there are none.
template <class Make, class Use>
void with_folder(Make make, Use use) {
    Files files;
    try {
        files = make();
    } catch (const InputError& error) {
        RC_ASSERT(error.finding().message.find("try ") != std::string::npos);
        RC_DISCARD("no game can be made of it");
    }
    std::vector<EmbeddedFile> embedded;
    for (const NamedBytes& file : files) {
        embedded.push_back({file.name, file.bytes});
    }
    use(open_embedded(embedded, "Dungeon"));
}

/// Rests, steps, and fights to the end whatever attacks.
void go(advent::Game& game, advent::Direction direction, Random& random) {
    using namespace advent;
    while (game.hit_points() < game.adventure().hit_points) {
        game.apply(steps::Rest{});
    }
    game.apply(steps::Go{direction});
    while (game.is_under_attack()) {
        game.apply(monster_blow(game, random));
        game.apply(player_blow(game, random));
    }
    if (game.has_something_to_take()) {
        game.apply(steps::Take{});
    }
}

/// Visits every room, depth first.
void explore(advent::Game& game, Random& random) {
    std::vector<advent::Direction> way_back;
    while (!game.has_won()) {
        const auto* const onward =
            std::ranges::find_if(advent::all_directions, [&](advent::Direction d) {
                return game.can_go(d) &&
                       !game.walked().contains(game.adventure().beyond(game.room(), d));
            });
        if (onward != advent::all_directions.end()) {
            go(game, *onward, random);
            way_back.push_back(opposite(*onward));
        } else {
            RC_ASSERT(!way_back.empty());
            go(game, way_back.back(), random);
            way_back.pop_back();
        }
    }
}

} // namespace

TEST_CASE("a saved dungeon comes back the same") {
    for_all([] {
        const Dungeon dungeon = make_dungeon(any_settings());
        RC_ASSERT(read_dungeon(to_string(to_json(dungeon)), "map.json") == dungeon);
    });
}

TEST_CASE("a dungeon of format 1 still opens, and faults in it are told by place") {
    const std::string saved = read_text(source_path("tests/data/dungeons/version-1.json"));
    CHECK(read_dungeon(saved, "map.json") == make_dungeon({.size = {24, 16}, .seed = 7}));

    const auto spoilt = [&](const std::string& old, const std::string& with) {
        return read_dungeon(replaced(saved, old, with), "map.json");
    };
    CHECK_THROWS_WITH(spoilt("{", "}"), says("map.json, line 1"));
    CHECK_THROWS_WITH(spoilt("\"version\": 1", "\"version\": 3"), says("newer coverdisc"));
    CHECK_THROWS_WITH(spoilt("\"level\"", "\"depth\""), says("level: it is missing"));
    CHECK_THROWS_WITH(spoilt(": 66", ": 166"), says("CorridorChance is 166"));
    CHECK_THROWS_WITH(spoilt("\"##", "\"#"), says("row 0: expected 24"));
    CHECK_THROWS_WITH(spoilt("\"##", "\"#?"), says("cell 1,0: expected one of"));
    CHECK_THROWS_WITH(spoilt("\"##", "\"#."), says("edge must be wall"));
}

TEST_CASE("a shut door stops the eye, and takes a step to open") {
    Walk walk{drawn({"#########", //
                     "#<.+,,,,#", //
                     "#########"})};
    CHECK(walk.step({0, 1}) == Walk::Outcome::blocked);
    CHECK(walk.step(eastwards) == Walk::Outcome::moved);
    CHECK(walk.take_stairs() == Walk::Outcome::blocked);
    CHECK(walk.storey().is_seen({3, 1}));
    CHECK(!walk.storey().is_seen({4, 1}));
    CHECK(walk.step(eastwards) == Walk::Outcome::opened_door);
    CHECK(walk.position() == Point{2, 1});
    CHECK(walk.storey().is_seen({8, 1}));
    CHECK(walk.step(eastwards) == Walk::Outcome::moved);
}

TEST_CASE("sight by room shows the room, and not down the corridor") {
    const Walk walk{drawn({"#########", //
                           "#<..,,,,#", //
                           "#...#####", //
                           "#########"}),
                    Sight::room};
    CHECK(walk.storey().is_seen({4, 3}));
    CHECK(!walk.storey().is_seen({5, 1}));
}

TEST_CASE("an opening is seen along with the wall that it is in") {
    const Walk walk{drawn({"##########", //
                           "#<.......#", //
                           "######'###", //
                           "######,###", //
                           "##########"})};
    CHECK(walk.storey().is_seen({6, 2}));
    CHECK(!walk.storey().is_seen({6, 3}));
}

TEST_CASE("stairs lead to another storey and back to this one as it was left") {
    for_all([](std::uint64_t seed) {
        Walk walk{make_dungeon({.seed = seed})};
        const Point start = walk.position();
        RC_ASSERT(walk.take_stairs() == Walk::Outcome::went_up);
        RC_ASSERT(walk.dungeon() == make_dungeon(at_depth({.seed = seed}, -1)));
        RC_ASSERT(walk.take_stairs() == Walk::Outcome::went_down);
        RC_ASSERT(walk.depth() == 0 && walk.position() == start);
        RC_ASSERT(walk.storey().is_seen(start));
    });
}

TEST_CASE("any window on a map is that part of the whole picture") {
    const Dungeon dungeon = make_dungeon({.size = {24, 16}, .seed = 7});
    const Walk walk{dungeon};
    for_all([&](bool is_walked) {
        const Zoom zoom =
            any_between(0, 5) == 0 ? Zoom{1, any_between(2, 5)} : Zoom{any_between(1, 16)};
        View view{zoom, zoom.bounds(dungeon.cells.size()).inset(-40), true,
                  is_walked ? &walk : nullptr};
        const Rect whole = view.window;
        const auto all = in_mac_style(ink_map(dungeon, view));
        view.window = {any_between(-40, whole.right() - 30), any_between(-40, whole.bottom() - 30),
                       any_between(0, 30), any_between(0, 30)};
        const auto part = in_mac_style(ink_map(dungeon, view));
        for_each_point(part.bounds(), [&](Point p) {
            RC_ASSERT(part[p] == all[p + view.window.top_left() - whole.top_left()]);
        });
    });
}

TEST_CASE("the seven cell types look different on both machines") {
    const int size = GENERATE(4, 6, 8, 16);
    for (const Cell a : all_cells) {
        for (const Cell b : all_cells) {
            CAPTURE(size, name_of(a), name_of(b));
            CHECK((in_mac_style(ink_sample(a, size)) == in_mac_style(ink_sample(b, size))) ==
                  (a == b));
            CHECK((in_acorn_style(ink_sample(a, size)) == in_acorn_style(ink_sample(b, size))) ==
                  (a == b));
        }
    }
}

TEST_CASE("outlines cover each edge between wall and open cell, once") {
    for_all([] {
        const Dungeon dungeon = make_dungeon(any_settings());
        // An edge is named by its middle, in half cells.
        std::multiset<std::pair<int, int>> expected;
        for_each_point(dungeon.cells.bounds(), [&](Point p) {
            for (const Point way : four_ways) {
                if (dungeon.is_open(p) && !dungeon.is_open(p + way)) {
                    expected.emplace(2 * p.x + 1 + way.x, 2 * p.y + 1 + way.y);
                }
            }
        });
        std::multiset<std::pair<int, int>> traced;
        for (const Outline& outline : trace_outlines(dungeon)) {
            for (std::size_t i = 1; i < outline.size(); ++i) {
                const Point span = outline[i] - outline[i - 1];
                const Point step{std::clamp(span.x, -1, 1), std::clamp(span.y, -1, 1)};
                RC_ASSERT(step.x == 0 || step.y == 0);
                for (Point p = outline[i - 1]; p != outline[i]; p = p + step) {
                    traced.emplace(2 * p.x + step.x, 2 * p.y + step.y);
                }
            }
        }
        RC_ASSERT((traced == expected));
    });
}

TEST_CASE("a dungeon's !Risk map has no findings, and room for every number") {
    for_all([] {
        const Dungeon dungeon = make_dungeon(any_settings(24));
        with_folder([&] { return shell::dungeon_as_risk_map(dungeon, "Dungeon"); },
                    [](const Volume& folder) {
                        const risk::Map map = risk::load_map(folder);
                        RC_ASSERT(listed(map.findings) == std::string{});
                        for (const risk::Territory t : map.board.territories()) {
                            for_each_point(
                                Rect::at(map.survey.number_at[t], {2 * acorn::cell, acorn::cell}),
                                [&](Point p) { RC_ASSERT(map.survey.land[p] == t); });
                        }
                    });
    });
}

TEST_CASE("a dungeon's adventure has no findings, names its exits, and can be won") {
    for_all([] {
        Settings settings = any_settings();
        settings.properties.num_stairs_down = 1;
        const Dungeon dungeon = make_dungeon(settings);
        const int storeys = any_between(1, 4);
        with_folder([&] { return shell::dungeon_as_adventure(dungeon, storeys, "Dungeon"); },
                    [&](const Volume& folder) {
                        const advent::Adventure adventure = advent::load_adventure(folder);
                        RC_ASSERT(listed(adventure.findings) == std::string{});
                        RC_ASSERT(adventure.axes == advent::Axes{});
                        RC_ASSERT(adventure.files.rooms.back().at.z == 2 - storeys);
                        for (const advent::Room& room : adventure.files.rooms) {
                            for (const advent::Direction d : advent::all_directions) {
                                RC_ASSERT(has_word(room.description, name_of(d)) ==
                                          room.exits[index_of(d)]);
                            }
                        }
                        advent::Game game{adventure};
                        Random random{settings.seed};
                        explore(game, random);
                    });
    });
}

TEST_CASE("of more rooms than !Risk takes, fifty are kept") {
    const Dungeon dungeon =
        make_dungeon({.size = {120, 120}, .level = 200, .properties = {.corridor_chance = 10}});
    with_folder([&] { return shell::dungeon_as_risk_map(dungeon, "Dungeon"); },
                [](const Volume& folder) {
                    const risk::Map map = risk::load_map(folder);
                    CHECK(listed(map.findings).empty());
                    CHECK(map.board.size() == 50);
                });
}

TEST_CASE("a dungeon that is too small for a game is said to be") {
    CHECK_THROWS_WITH(shell::dungeon_as_risk_map(drawn({"###", "#.#", "###"}), "Cell"),
                      says("too small: it has 1 room"));
    CHECK_THROWS_WITH(shell::dungeon_as_adventure(drawn({"###", "#.#", "###"}), 1, "Cell"),
                      says("too small"));
}
