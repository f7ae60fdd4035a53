// The editor works on only what has changed. Each case compares that with doing it the long way.

#include "core/flood.hpp"
#include "core/random.hpp"
#include "formats/volumes/host/folder.hpp"
#include "risk/editor/document.hpp"
#include "risk/editor/edits.hpp"
#include "risk/editor/painting.hpp"
#include "risk/making/contacts.hpp"
#include "risk/making/map_files.hpp"
#include "risk/making/numbers.hpp"
#include "support/catch.hpp"
#include "support/files.hpp"
#include "support/large_maps.hpp"
#include "support/making.hpp"
#include "support/maps.hpp"

using namespace coverdisc;
using namespace risk;
using namespace editor;
using namespace test;

namespace {

Point any_pixel(const Draft& draft, Random& random) {
    return {random.below(draft.land.width()), random.below(draft.land.height())};
}

Ink any_ink(const Draft& draft, Random& random) {
    return {random.between(making::ground::neutral.index, draft.count() - 1)};
}

Rect dab_anywhere(Draft& draft, Random& random) {
    const Point centre = any_pixel(draft, random);
    const int width = random.between(0, 12) * 2 + 1;
    return paint(draft, footprint(centre, width), any_ink(draft, random));
}

template <class Value>
Grid<int> flooded_from(const Grid<Value>& grid, Point start) {
    Grid<int> reached{grid.size()};
    flood(start, [&](Point p) {
        return grid.contains(p) && grid[p] == grid[start] && std::exchange(reached[p], 1) == 0;
    });
    return reached;
}

} // namespace

TEST_CASE("areas are what floods fill, numbered in reading order") {
    Random random{1};
    Grid<Territory> picture{{GENERATE(1, 16, 37), 12}};
    for (Territory& cell : picture.cells()) {
        cell.index = random.below(3) == 0 ? 1 : 0;
    }
    const AreasOf<Territory> areas{picture};
    int next = 0;
    for_each_point(picture.bounds(), [&](Point start) {
        if (areas.index_at(start) < next) {
            return;
        }
        REQUIRE(areas.index_at(start) == next);
        CHECK(areas[next].first == start);
        Grid<int> members{picture.size()};
        for_each_point(picture.bounds(),
                       [&](Point p) { members[p] = areas.index_at(p) == next ? 1 : 0; });
        CHECK(members == flooded_from(picture, start));
        CHECK(areas[next++].pixels == std::ranges::count(members.cells(), 1));
    });
    CHECK(areas.count() == next);
}

TEST_CASE("a fill is the same as painting every pixel that a flood reaches") {
    Random random{2};
    Draft draft = patchwork({80, 56}, 3, 2);
    for (int round = 0; round < 40; ++round) {
        dab_anywhere(draft, random);
        const Point start = any_pixel(draft, random);
        const Ink ink = any_ink(draft, random);
        const Grid<int> reached = flooded_from(draft.picture, start);
        std::vector<Point> pixels;
        for_each_point(reached.bounds(), [&](Point p) {
            if (reached[p] == 1) {
                pixels.push_back(p);
            }
        });
        Draft painted = draft;
        paint(painted, pixels, ink);
        Draft filled = draft;
        fill(filled, start, ink);
        REQUIRE((filled == painted));
    }
}

TEST_CASE("neighbours follow a stroke as they would if the whole map were looked at again") {
    Random random{3};
    Draft draft = patchwork({120, 72}, 5, 3);
    std::set<making::Pair> touched = making::land_borders(draft.plan(), thickest_border);
    int changes = 0;
    for (int round = 0; round < 40; ++round) {
        const Draft before = draft;
        const Rect changed = dab_anywhere(draft, random);
        follow_land(before, draft, changed);
        const std::set<making::Pair> touches = making::land_borders(draft.plan(), thickest_border);
        REQUIRE((land_borders(draft, draft.land.bounds(), thickest_border) == touches));
        for_each_point({0, 0, draft.count(), draft.count()}, [&](Point indices) {
            const making::Pair pair{{indices.x}, {indices.y}};
            const bool has_changed = touches.contains(pair) != touched.contains(pair);
            changes += has_changed ? 1 : 0;
            if (indices.x < indices.y) {
                CHECK(draft.are_linked(pair) ==
                      (has_changed ? touches.contains(pair) : before.are_linked(pair)));
            }
        });
        touched = touches;
    }
    CHECK(changes > 10);
}

TEST_CASE("undo and redo bring back each draft exactly, with its version") {
    Random random{4};
    History history{patchwork({80, 56}, 3, 2)};
    std::vector<std::pair<Version, Draft>> past{{history.now(), history.draft()}};
    for (int round = 0; round < 12; ++round) {
        Draft& draft = history.working_copy();
        history.revert(dab_anywhere(draft, random));
        REQUIRE((draft == history.draft()));
        if (round % 4 == 1) {
            resize(draft, {random.between(40, 100), random.between(40, 100)});
            history.commit();
        } else if (round % 4 == 3) {
            remove_territory(draft, {0});
            history.commit();
        } else {
            history.commit(dab_anywhere(draft, random));
        }
        REQUIRE((draft == history.draft()));
        if (history.now() != past.back().first) {
            past.emplace_back(history.now(), draft);
        }
    }
    const auto is_at = [&](std::size_t step) {
        return history.now() == past[step].first && history.draft() == past[step].second &&
               history.working_copy() == past[step].second;
    };
    for (std::size_t step = past.size() - 1; step-- > 0;) {
        history.undo();
        CHECK(is_at(step));
    }
    for (std::size_t step = 1; step < past.size(); ++step) {
        history.redo();
        CHECK(is_at(step));
    }
    history.commit();
    CHECK(is_at(past.size() - 1));
}

TEST_CASE("the editor's findings are those of the files that it would save") {
    Random random{5};
    const std::string folder = GENERATE("tests/data/maps/!Raised", "tests/data/maps/!Twins");
    Document document{{"!Map", read_map_files(open_folder(source_path(folder)))}};
    for (int round = 0; round < 3; ++round) {
        const Map saved = understand_map("!Map", document.map_files());
        CHECK(listed(document.findings()) == listed(saved.findings));
        CHECK((document.map().survey.land == saved.survey.land));
        Draft& draft = document.history().working_copy();
        dab_anywhere(draft, random);
        add_territory(draft, 0);
        document.history().commit();
    }
    CHECK(!document.findings().empty());
}

TEST_CASE("on a large map a long sea route is drawn and rubbed out, and numbers stay on land") {
    Draft draft = blank_draft();
    resize(draft, {720, 400});
    const Territory island = add_territory(draft, 0);
    const Draft blank = draft;
    draft.fill_ground({10, 10, 340, 300}, {0});
    draft.fill_ground({521, 381, 2, 2}, island);
    follow_land(blank, draft, {9, 9, 342, 302});
    CHECK(Rect{10, 10, 340, 300}.inset(100).contains(draft[{0}].number));

    const Draft apart = draft;
    toggle_link(draft, {0}, island, false);
    // The coasts are 185 pixels apart.
    CHECK(route_dots(draft.picture) > 70);
    toggle_link(draft, {0}, island, false);
    CHECK(route_dots(draft.picture) == 0);
    CHECK((draft.land == apart.land));
}
