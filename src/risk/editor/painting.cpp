#include "risk/editor/painting.hpp"

#include "risk/editor/edits.hpp"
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

void follow_with_number(Draft& draft, Territory t) {
    if (is_number_on_land(draft, t) && !draft[t].number_follows_land) {
        return;
    }
    PerTerritory<Point> numbers{draft.count()};
    for (Territory other; other.index < draft.count(); ++other.index) {
        numbers[other] = draft[other].number;
    }
    draft[t].number = making::place_number(draft.land, t, numbers);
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

std::vector<Point> area_at(const Draft& draft, Point start) {
    const Areas areas{draft.picture};
    std::vector<Point> pixels;
    for_each_point(draft.picture.bounds(), [&](Point p) {
        if (areas.index_at(p) == areas.index_at(start) && draft.land[p] == draft.land[start]) {
            pixels.push_back(p);
        }
    });
    return pixels;
}

void paint(Draft& draft, const std::vector<Point>& pixels, Ink ink) {
    std::vector<Point> painted;
    std::ranges::copy_if(pixels, std::back_inserter(painted),
                         [&](Point p) { return draft.land.contains(p); });
    for (const Point p : painted) {
        draft.set_ground(p, ink);
    }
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

std::string follow_land(const Draft& before, Draft& draft) {
    const std::set<making::Pair> touched = touching(before);
    const std::set<making::Pair> touches = touching(draft);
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

    const PerTerritory<int> were = making::sizes_in(before.land, draft.count());
    const PerTerritory<int> sizes = making::sizes_in(draft.land, draft.count());
    for (Territory t; t.index < draft.count(); ++t.index) {
        if (sizes[t] != were[t]) {
            follow_with_number(draft, t);
        }
    }
    return news;
}

} // namespace coverdisc::risk::editor
