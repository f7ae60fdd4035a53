#include "risk/editor/painting.hpp"

#include "core/enclosing.hpp"
#include "risk/editor/edits.hpp"
#include "risk/making/contacts.hpp"
#include "risk/making/numbers.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace coverdisc::risk::editor {
namespace {

using making::is_territory;
namespace ground = making::ground;

/// Off the map there is only border, which calls for nothing.
Ink ink_at(const Draft& draft, Point p) {
    return draft.land.contains(p) ? draft.ground_at(p) : ground::border;
}

/// Whether a pixel of border has `ink` on opposite sides and nothing else around it, or is a
/// stretch of coast with no land left.
bool is_idle(const Draft& draft, Point p, Ink ink) {
    const auto has = [&](Point way) { return ink_at(draft, p + way) == ink; };
    const bool divides = std::ranges::any_of(eight_ways, [&](Point way) {
        return !has(way) && ink_at(draft, p + way) != ground::border;
    });
    return !divides && (ink == ground::sea || std::ranges::any_of(four_ways, [&](Point way) {
                            return has(way) && has(way * -1);
                        }));
}

void rub_out_if_idle(Draft& draft, Point p, Ink ink) {
    if (draft.land.contains(p) && draft.ground_at(p) == ground::border && is_idle(draft, p, ink)) {
        draft.set_ground(p, ink);
    }
}

void mend_borders(Draft& draft, const std::vector<Point>& painted, Ink ink) {
    if (ink == ground::border) {
        return;
    }
    for (const Point p : painted) {
        for (const Point way : four_ways) {
            const Ink beside = ink_at(draft, p + way);
            if (beside == ground::border) {
                rub_out_if_idle(draft, p + way, ink);
            } else if (beside != ink && is_territory(ink)) {
                draft.set_ground(p + way, ground::border);
            } else if (beside != ink && is_territory(beside)) {
                draft.set_ground(p, ground::border);
            }
        }
    }
    // The corners of an outline that has been filled touch the new paint only at a slant.
    for (const Point p : painted) {
        for (const Point way : eight_ways) {
            rub_out_if_idle(draft, p + way, ink);
        }
    }
}

/// What a flood from `start` would fill, as pieces of rows in reading order.
std::vector<Rect> flooded_rows(const Draft& draft, Point start) {
    const Areas areas{draft.picture};
    const std::optional<int> area = areas.index_at(start);
    std::vector<Rect> rows;
    for (const Run<int>& run : areas.runs()) {
        if (run.value != area) {
            continue;
        }
        // Where a flood leaks, two territories share an area.
        for_each_run(draft.land, run.cells(), [&](const Run<Territory>& part) {
            if (part.value == draft.land[start]) {
                rows.push_back(part.cells());
            }
        });
    }
    return rows;
}

/// Those pixels of some freshly painted `rows` that have anything else beside them, in reading
/// order. No border can change around the rest.
std::vector<Point> rim_of(const Draft& draft, const std::vector<Rect>& rows) {
    std::vector<Point> rim;
    std::vector<int> columns;
    for (const Rect row : rows) {
        columns = {row.x, row.right() - 1};
        const auto add_contacts = [&](const auto& grid) {
            for (const int y : {row.y - 1, row.y + 1}) {
                for_each_run(grid, {row.x, y, row.width, 1}, [&](const auto& run) {
                    const Rect beside = run.cells().inset(-1).intersection(row);
                    for (int x = beside.x; x < beside.right() && run.value != grid[row.top_left()];
                         ++x) {
                        columns.push_back(x);
                    }
                });
            }
        };
        add_contacts(draft.picture);
        add_contacts(draft.land);
        std::ranges::sort(columns);
        columns.erase(std::unique(columns.begin(), columns.end()), columns.end());
        for (const int x : columns) {
            rim.push_back({x, row.y});
        }
    }
    return rim;
}

/// `near` are the territories whose borders a change within `changed` could have made or broken.
std::string follow_with_neighbours(const Draft& before, Draft& draft, Rect changed,
                                   const Territories& near, const PerTerritory<Rect>& extents) {
    // Two territories' whole border decides whether they touch, and not just its changed part.
    Rect area;
    Rect reach_so_far;
    for (const Territory t : near) {
        const Rect reach = enclosing(extents[t], changed).inset(-border_reach);
        area = enclosing(area, reach.intersection(reach_so_far));
        reach_so_far = enclosing(reach_so_far, reach);
    }
    const std::set<making::Pair> touched = land_borders(before, area, thickest_border);
    const std::set<making::Pair> touches = land_borders(draft, area, thickest_border);
    std::vector<making::Pair> changes;
    std::ranges::set_symmetric_difference(touched, touches, std::back_inserter(changes));
    std::string news;
    for (const making::Pair& pair : changes) {
        if (const bool meet = touches.contains(pair); meet != draft.are_linked(pair)) {
            draft.set_neighbours(pair, meet);
            news = fmt::format("{} {} {}", draft[pair.first].name, meet ? "meets" : "parts from",
                               draft[pair.second].name);
        }
    }
    return news;
}

void follow_with_number(Draft& draft, Territory t, Rect extent) {
    if (is_number_on_land(draft, t) && !draft[t].number_follows_land) {
        return;
    }
    PerTerritory<Point> numbers{draft.count()};
    for (Territory other; other.index < draft.count(); ++other.index) {
        numbers[other] = draft[other].number;
    }
    draft[t].number = making::place_number(draft.land, t, extent, numbers);
}

} // namespace

std::vector<Point> footprint(Point centre, int width) {
    const int radius = width / 2;
    std::vector<Point> pixels;
    for_each_point(Rect::at(centre, {1, 1}).inset(-radius), [&](Point p) {
        if (making::squared_length(p - centre) <= radius * (radius + 1)) {
            pixels.push_back(p);
        }
    });
    return pixels;
}

Rect paint(Draft& draft, const std::vector<Point>& pixels, Ink ink) {
    std::vector<Point> painted;
    Rect changed;
    for (const Point p : pixels) {
        if (draft.land.contains(p)) {
            draft.set_ground(p, ink);
            painted.push_back(p);
            changed = enclosing(changed, Rect::at(p, {1, 1}).inset(-1));
        }
    }
    mend_borders(draft, painted, ink);
    return changed;
}

Rect fill(Draft& draft, Point start, Ink ink) {
    const std::vector<Rect> rows = flooded_rows(draft, start);
    Rect changed;
    for (const Rect row : rows) {
        draft.fill_ground(row, ink);
        changed = enclosing(changed, row.inset(-1));
    }
    mend_borders(draft, rim_of(draft, rows), ink);
    return changed;
}

std::string follow_land(const Draft& before, Draft& draft, Rect changed) {
    if (changed.empty()) {
        return "";
    }
    const PerTerritory<Rect> extents = making::extents_in(draft.land, draft.count());
    const Rect around = changed.inset(-2 * border_reach);
    const PerTerritory<int> were = making::sizes_in(before.land, draft.count(), around);
    const PerTerritory<int> sizes = making::sizes_in(draft.land, draft.count(), around);
    Territories near;
    for (Territory t; t.index < draft.count(); ++t.index) {
        if (were[t] > 0 || sizes[t] > 0) {
            near.push_back(t);
        }
        if (sizes[t] != were[t]) {
            follow_with_number(draft, t, extents[t]);
        }
    }
    return follow_with_neighbours(before, draft, changed, near, extents);
}

} // namespace coverdisc::risk::editor
