#include "formats/riscos/sprite.hpp"
#include "formats/volumes/host/folder.hpp"
#include "risk/map/conventions.hpp"
#include "support/maps.hpp"
#include "support/property.hpp"

#include <algorithm>
#include <limits>

using namespace coverdisc;
using namespace risk;
using namespace test;
using Units = Placement::Units;

namespace {

constexpr int plot_pixels = 24 * 20;

std::string findings_of(const MapDraft& draft) {
    return listed(draft.load().findings);
}

} // namespace

TEST_CASE("unit and origin are found wherever the sprite was plotted") {
    for_all([] {
        const Placement placement{any_between(0, 1) == 0 ? Units::os : Units::pixels,
                                  {4 * any_between(-400, 400), 4 * any_between(-400, 400)}};
        const Map map = MapDraft{any_between(6, 12), placement}.load();
        RC_ASSERT(map.placement == placement);
        RC_ASSERT(listed(map.findings).empty());
        RC_ASSERT(map.survey.pixels[{1}] == plot_pixels);
        RC_ASSERT((map.survey.number_at[{0}] == MapDraft::land(0).top_left() + Point{4, 6}));
    });
}

TEST_CASE("of many placements that fit, a likely one is chosen, or else the middle one") {
    // The sprite is 270 by 40.
    const auto origin =
        GENERATE(values<acorn::OsPoint>({{0, 0}, {0, 864}, {100, 432}, {0, -160}, {600, 200}}));
    MapDraft draft{6, {Units::os, origin}};
    for (int i = 0; i < 6; ++i) {
        const Rect inner = MapDraft::land(i).inset(5);
        draft.data.territories[i].floods = {
            draft.position_of(inner.top_left()),
            draft.position_of({inner.right() - 1, inner.bottom() - 1})};
    }
    CHECK(draft.load().placement.origin == origin);
}

TEST_CASE("a placement that is given is used") {
    const Map map = MapDraft{}.load(parse_placement("os,8,0"));
    CHECK(map.placement.origin.x == 8);
    CHECK_THAT(listed(map.findings), says("misses"));
    CHECK_FALSE(parse_placement("inches,0,0"));
    CHECK_FALSE(parse_placement("os,0"));
}

TEST_CASE("colours may be !Paint numbers, or no use at all") {
    const Placement placement{Units::os, {120, -64}};
    MapDraft draft{8, placement};
    const bool as_paint = GENERATE(true, false);
    for (auto& territory : draft.data.territories) {
        territory.colour = {as_paint ? static_cast<int>(to_byte(territory.colour)) : 0, 0};
    }
    const Map map = draft.load();
    CHECK(map.placement == placement);
    CHECK(map.survey.pixels == PerTerritory<int>{8, plot_pixels});
    CHECK(map.findings.size() == 1);
    CHECK_THAT(listed(map.findings), says(as_paint ? "!Paint" : "enclosed areas"));
}

TEST_CASE("territories that all share a colour are still told apart") {
    const Placement placement{Units::pixels, {40, 400}};
    MapDraft draft{12, placement};
    for (int i = 0; i < 12; ++i) {
        draft.paint(MapDraft::land(i), draft.data.territories[i].colour = {7, 64});
    }
    const Map map = draft.load();
    CHECK(map.placement == placement);
    CHECK(listed(map.findings).empty());
}

TEST_CASE("a stray point is a warning, and moves nothing") {
    const Placement placement{Units::os, {200, 100}};
    MapDraft draft{6, placement};
    auto& floods = draft.data.territories[2].floods;
    floods.push_back(draft.position_of({2, 2}));
    floods.push_back({std::numeric_limits<int>::max(), std::numeric_limits<int>::min()});
    const Map map = draft.load();
    CHECK(map.placement == placement);
    CHECK_THAT(listed(map.findings),
               says("warning: MapData,436, territory 3 (Land 3): flood point 2 at 208,248 misses: "
                    "it lands on the sea") &&
                   says("outside the sprite"));
}

TEST_CASE("a territory with a mistyped colour keeps its land") {
    MapDraft draft;
    draft.data.territories[3].colour.tint = 128;
    const Map map = draft.load();
    CHECK(map.survey.pixels[{3}] == plot_pixels);
    CHECK_THAT(listed(map.findings), says("lands on colour 4 tint 0, not on colour 4 tint 128"));
}

TEST_CASE("a leak is reported, and the land is shared out") {
    MapDraft draft;
    const auto colour = draft.data.territories[1].colour = draft.data.territories[0].colour;
    draft.paint(MapDraft::land(1), colour);
    draft.paint({MapDraft::land(0).right(), 20, 1, 1}, colour);
    const Map map = draft.load();
    CHECK_THAT(listed(map.findings),
               says("territory 2 (Land 2): its flood leaks into territory 1"));
    CHECK(map.survey.pixels[{0}] == 2 * plot_pixels + 1);
    CHECK(map.survey.land[MapDraft::land(0).centre()] == Territory{0});
    CHECK(map.survey.land[MapDraft::land(1).centre()] == Territory{1});
}

TEST_CASE("slips in a map are warnings") {
    MapDraft draft;
    auto& first = draft.data.territories[0];
    std::string expected;
    SECTION("an island with no flood point") {
        draft.paint({200, 3, 3, 2}, first.colour);
        expected = "no flood reaches 6 pixels of its colour, starting at pixel 200,3";
    }
    SECTION("a territory the colour of the sea") {
        draft.paint(MapDraft::land(0), first.colour = sea_colour);
        expected = "may leak: its colour is that of the sea";
    }
    SECTION("no sections") {
        first.floods.clear();
        expected = "no flood reaches any land";
    }
    SECTION("too many sections") {
        first.floods.resize(7, first.floods[0]);
        expected = "7 sections";
    }
    SECTION("a number off the map") {
        first.number = {-5000, 0};
        expected = "its number at -5000,0 is outside the sprite";
    }
    SECTION("a number on top of another") {
        first.number = draft.data.territories[4].number;
        expected = "its number covers that of territory 1";
    }
    SECTION("a neighbour out of range") {
        const int number = GENERATE(0, -1, 7);
        first.neighbours.push_back(number);
        expected = "neighbour " + std::to_string(number) + " is out of range";
    }
    SECTION("its own neighbour") {
        first.neighbours.push_back(1);
        expected = "its own neighbour";
    }
    SECTION("a neighbour twice") {
        first.neighbours.push_back(2);
        expected = "neighbour 2 is listed twice";
    }
    SECTION("a one-way border") {
        first.neighbours.push_back(4);
        expected = "its border with territory 4 (Land 4) is one-way";
        CHECK(draft.load().board.borders({0}, {3}));
        CHECK_FALSE(draft.load().board.borders({3}, {0}));
    }
    SECTION("land that cannot be reached") {
        draft.data.territories[1].neighbours = {3};
        draft.data.territories[5].neighbours = {5};
        expected = "territory 1 (Land 1): it cannot be reached";
    }
    SECTION("a last region that stops short") {
        draft.data.regions[1].last = 4;
        expected = "territories 5 to 6 are in none";
    }
    SECTION("a region that runs over") {
        draft.data.regions[1].last = 60;
        expected = "ends at territory 60, but there are only 6";
    }
    SECTION("regions out of order") {
        draft.data.regions.insert(draft.data.regions.begin() + 1, {2, "Back", 9});
        expected = "region 2 (Back): it ends at territory 2, which leaves it empty";
    }
    SECTION("no regions") {
        draft.data.regions.clear();
        expected = "0 regions";
    }
    CHECK_THAT(findings_of(draft), says(expected) && !says("error:"));
}

TEST_CASE("the original's limits are reported, and not enforced") {
    CHECK_THAT(findings_of(MapDraft{5}), says("warning") && says("takes 6 to 50"));
    CHECK(findings_of(MapDraft{50}).empty());

    MapDraft large{70};
    large.data.regions.clear();
    for (int n = 1; n <= 14; ++n) {
        large.data.regions.push_back({5 * n, "Region", 1});
        large.data.territories[0].neighbours.insert(large.data.territories[0].neighbours.end(),
                                                    {10 + n, 30 + n});
    }
    CHECK_THAT(findings_of(large), says("70 territories") && says("14 regions") &&
                                       says("30 neighbours") && !says("error:"));
}

TEST_CASE("a map with no game in it is an error") {
    CHECK_THAT(findings_of(MapDraft{1}), says("error: MapData,436, number of territories"));
    MapDraft drowned;
    drowned.paint(drowned.picture.bounds(), sea_colour);
    CHECK_THAT(findings_of(drowned), says("error: MapData,436, flood points"));
}

TEST_CASE("a map's files are found under any spelling") {
    const Scratch scratch;
    const MapDraft draft;
    write_bytes(scratch / GENERATE("mapdata", "MAPDATA,436"), write_map_data(draft.data));
    CHECK_THROWS_WITH(load_map(open_folder(scratch.path())),
                      says("Sprites: there is no such file"));
    write_bytes(scratch / GENERATE("sprites", "SPRITES,FF9"),
                riscos::write_sprite_file("ORIGINAL", draft.picture));
    CHECK(listed(load_map(open_folder(scratch.path())).findings).empty());
}

TEST_CASE("every bundled map is faultless, and has room for its numbers") {
    const Map map = sample_map(GENERATE("world", "usa", "europe"));
    CHECK(listed(map.findings).empty());
    for (const Territory t : map.board.territories()) {
        const Rect number = Rect::at(map.survey.number_at[t], {16, 8});
        CHECK(map.survey.land[number.top_left() + Point{4, 3}] == t);
        CHECK(std::ranges::count_if(map.survey.number_at, [&](Point other) {
                  return !number.intersection(Rect::at(other, {16, 8})).empty();
              }) == 1);
    }
}

TEST_CASE("the USA has neutral land above and below") {
    const Map usa = sample_map("usa");
    const auto neutral = to_byte(neutral_colour);
    CHECK(usa.picture[{160, 2}] == neutral);
    CHECK(usa.picture[{110, usa.picture.height() - 5}] == neutral);
}

TEST_CASE("the World has the classic regions and borders") {
    const Map world = sample_map("world");
    std::vector<std::pair<int, int>> sizes_and_bonuses;
    for (const Region& region : world.board.regions()) {
        sizes_and_bonuses.emplace_back(std::ssize(region.territories), region.bonus);
    }
    CHECK(sizes_and_bonuses ==
          std::vector<std::pair<int, int>>{{9, 5}, {4, 2}, {7, 5}, {6, 3}, {12, 7}, {4, 2}});

    long borders = 0;
    for (const Territory a : world.board.territories()) {
        borders += std::ssize(world.board.neighbours(a));
    }
    CHECK(borders == 2 * 83);
}
