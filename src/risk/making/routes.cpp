#include "risk/making/routes.hpp"

#include "risk/making/lines.hpp"
#include "risk/making/resample.hpp"
#include "risk/map/conventions.hpp"

#include <algorithm>
#include <cstdlib>
#include <limits>
#include <map>
#include <queue>
#include <tuple>
#include <utility>

namespace coverdisc::risk::making {
namespace {

using Path = std::vector<Point>;

constexpr int no_limit = std::numeric_limits<int>::max();

/// The map's left and right edges are joined.
Point wrapped(Point p, int width) {
    return p.x >= 0 && p.x < width ? p : Point{(p.x % width + width) % width, p.y};
}

/// The best way found so far to each pixel. Tiles are made as they are reached, since most searches
/// stay in a small part of the map.
class Visits {
public:
    struct Visit {
        int cost = std::numeric_limits<int>::max();
        Point from;
    };

    explicit Visits(Size size)
        : columns_(size.width / side + 1), tiles_(tile_of({size.width, size.height}) + 1) {}

    Visit operator[](Point p) const {
        const std::vector<Visit>& tile = tiles_[tile_of(p)];
        return tile.empty() ? Visit{} : tile[index_in_tile(p)];
    }
    void set(Point p, Visit visit) {
        std::vector<Visit>& tile = tiles_[tile_of(p)];
        tile.resize(std::size_t{side} * side);
        tile[index_in_tile(p)] = visit;
    }

private:
    static constexpr int side = 16;

    int tile_of(Point p) const { return p.y / side * columns_ + p.x / side; }
    static int index_in_tile(Point p) { return p.y % side * side + p.x % side; }

    int columns_;
    std::vector<std::vector<Visit>> tiles_;
};

/// The pixels of `t` that have something else beside them. Some are given twice.
Path outline_of(const Plan& land, Territory t) {
    Path outline;
    const auto add = [&](Rect cells) {
        for_each_point(cells, [&](Point p) { outline.push_back(p); });
    };
    for_each_run(land, [&](const Run<Territory>& run) {
        if (run.value != t) {
            return;
        }
        outline.insert(outline.end(), {run.start, run.start + Point{run.length - 1, 0}});
        for (const Point way : {Point{0, -1}, Point{0, 1}}) {
            if (!land.contains(run.start + way)) {
                add(run.cells());
            }
            for_each_run(land, run.cells().moved(way), [&](const Run<Territory>& beside) {
                if (beside.value != t) {
                    add(beside.cells().moved(way * -1));
                }
            });
        }
    });
    return outline;
}

/// The cheapest way between two territories, from a pixel of the second to one of the first. Empty
/// if there is none, or none is found within `most_visits` pixels. `cost(from, to)` is nothing
/// where there is no way. A step may be as long as `stride` in any direction.
template <class Cost>
Path cheapest_path(const Plan& land, Pair pair, int stride, Cost cost, int most_visits = no_limit) {
    Visits visits{land.size()};
    using Entry = std::tuple<int, int, int>;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> edge;
    for (const Point p : outline_of(land, pair.first)) {
        edge.emplace(0, p.x, p.y);
    }
    while (!edge.empty() && most_visits > 0) {
        const int so_far = std::get<0>(edge.top());
        const Point from{std::get<1>(edge.top()), std::get<2>(edge.top())};
        edge.pop();
        if (land[from] == pair.second) {
            Path path{from};
            while (land[path.back()] != pair.first) {
                path.push_back(visits[path.back()].from);
            }
            return path;
        }
        if (so_far > visits[from].cost) {
            continue;
        }
        --most_visits;
        for_each_point(Rect::at(from, {1, 1}).inset(-stride), [&](Point next) {
            const Point to = wrapped(next, land.width());
            if (!land.contains(to) || land[to] == pair.first || visits[to].cost <= so_far) {
                return;
            }
            if (const std::optional<int> more = cost(from, to);
                more && so_far + *more < visits[to].cost) {
                visits.set(to, {so_far + *more, from});
                edge.emplace(so_far + *more, to.x, to.y);
            }
        });
    }
    return {};
}

Path without_ends(const Path& path) {
    return path.empty() ? path : Path{path.begin() + 1, path.end() - 1};
}

/// What it costs a route to go each way.
class StepCosts {
public:
    StepCosts(const Draft& draft, Pair pair)
        : draft_(draft), pair_(std::move(pair)), ink_(to_byte(draft.route_colour())) {}

    int operator()(Point from, Point to) const {
        // 5 to 7 is near enough to a square's side and diagonal.
        if (std::abs(to.x - from.x) > 1) {
            return 5 * draft_.land.width() / 4;
        }
        return (from.x == to.x || from.y == to.y ? 5 : 7) * difficulty_at(to);
    }

    int along(std::span<const Point> path) const {
        int sum = 0;
        for (std::size_t i = 1; i < path.size(); ++i) {
            sum += (*this)(path[i - 1], path[i]);
        }
        return sum;
    }

private:
    bool is_foreign(Point p) const {
        const Territory t = draft_.land.value_or(p, nowhere);
        return is_territory(t) && t != pair_.first && t != pair_.second;
    }

    int difficulty_at(Point p) const {
        if (is_foreign(p)) {
            return 8;
        }
        const bool is_cramped = std::ranges::any_of(eight_ways, [&](Point way) {
            return is_foreign(p + way) || is_foreign(p + way * 3) ||
                   draft_.picture.value_or(p + way, {}) == ink_;
        });
        return is_cramped || draft_.picture[p] == to_byte(neutral_colour) ? 3 : 1;
    }

    const Draft& draft_;
    Pair pair_;
    acorn::ScreenByte ink_;
};

/// A straight part of a route.
struct Leg {
    Point from;
    Point to;
};

/// A search in eight directions leaves dog-legs. This cuts every corner that costs no more.
std::vector<Leg> straightened(const Path& path, const StepCosts& costs) {
    std::vector<Leg> legs;
    for (std::size_t start = 0; start < path.size();) {
        std::size_t end = start;
        while (end + 1 < path.size() && std::abs(path[end + 1].x - path[end].x) <= 1) {
            ++end;
        }
        while (costs.along(line(path[start], path[end])) >
               costs.along(std::span{path}.subspan(start, end - start + 1))) {
            --end;
        }
        legs.push_back({path[start], path[end]});
        start = end + 1;
    }
    return legs;
}

/// Nothing if the search gives up.
std::optional<Path> exact_route(const Draft& draft, Pair pair, int most_visits) {
    const StepCosts costs{draft, pair};
    const Path path = cheapest_path(draft.land, pair, 1, costs, most_visits);
    if (path.empty()) {
        return std::nullopt;
    }
    Path route;
    for (const Leg& leg : straightened(without_ends(path), costs)) {
        std::ranges::copy(line(leg.from, leg.to), std::back_inserter(route));
    }
    return route;
}

/// The part of a path from the second territory to the first that lies between them.
Path between_coasts(const Path& path, const Plan& land, Pair pair) {
    Path route;
    for (const Point p : path) {
        if (land[p] == pair.first) {
            break;
        }
        if (land[p] == pair.second) {
            route.clear();
        } else if (route.empty() || route.back() != p) {
            route.push_back(p);
        }
    }
    return route;
}

/// Finds the way on a copy of the map that is `step` times smaller, and enlarges it.
Path rough_route(const Draft& draft, Pair pair, int step) {
    const Rect whole = draft.land.bounds();
    Draft small{sampled(draft.picture, whole, step), sampled(draft.land, whole, step),
                draft.territories};
    Grid<Point> pixel_of{small.land.size()};
    for_each_point(pixel_of.bounds(), [&](Point p) {
        pixel_of[p] = {p.x + 1 == pixel_of.width() ? whole.width - 1 : p.x * step, p.y * step};
    });
    // The samples could miss a small territory altogether.
    for_each_run(draft.land, [&](const Run<Territory>& run) {
        if (run.value == pair.first || run.value == pair.second) {
            const Point cell{run.start.x / step, run.start.y / step};
            small.land[cell] = run.value;
            pixel_of[cell] = run.start;
        }
    });

    const StepCosts costs{small, pair};
    Path path;
    std::optional<Point> last_cell;
    for (const Leg& leg : straightened(cheapest_path(small.land, pair, 1, costs), costs)) {
        Point from = path.empty() ? pixel_of[leg.from] : path.back();
        if (last_cell && std::abs(leg.from.x - last_cell->x) > 1) {
            from.x = pixel_of[leg.from].x; // It has gone round the back of the map.
        }
        std::ranges::copy(line(from, pixel_of[leg.to]), std::back_inserter(path));
        last_cell = leg.to;
    }
    return between_coasts(path, draft.land, pair);
}

/// A dot amid a territory cuts nothing off from its flood.
bool can_dot(const Plan& land, Point p) {
    return land[p] == nowhere || std::ranges::all_of(eight_ways, [&](Point way) {
               return land.value_or(p + way, nowhere) == land[p];
           });
}

/// Gives a dot back to whatever is commonest around it.
void rub_out(Draft& draft, Point dot) {
    std::map<std::pair<acorn::ScreenByte, Territory>, int> votes{
        {{to_byte(sea_colour), nowhere}, 0}};
    const Territory above = draft.land.value_or(dot + four_ways[0], nowhere);
    const bool is_inland = std::ranges::all_of(
        four_ways, [&](Point way) { return draft.land.value_or(dot + way, nowhere) == above; });
    for (const Point way : eight_ways) {
        const Point p = dot + way;
        if (!draft.land.contains(p) || draft.picture[p] == draft.picture[dot]) {
            continue;
        }
        if (draft.land[p] == nowhere || (is_inland && draft.land[p] == above)) {
            ++votes[{draft.picture[p], draft.land[p]}];
        } else if (squared_length(way) == 1 && !is_inland) {
            votes[{to_byte(border_colour), nowhere}] += static_cast<int>(eight_ways.size());
        }
    }
    std::tie(draft.picture[dot], draft.land[dot]) =
        std::ranges::max_element(votes, {}, [](const auto& vote) { return vote.second; })->first;
}

/// A pixel as it was before a dot was drawn on it.
struct Covered {
    Point at;
    acorn::ScreenByte byte{};
    Territory land;
};

std::vector<Covered> draw_dots(Draft& draft, const Path& route) {
    const acorn::ScreenByte ink = to_byte(draft.route_colour());
    // A very short route is solid, or it would not be seen.
    const std::size_t spacing = route.size() <= 4 ? 1 : 2;
    std::vector<Covered> covered;
    for (std::size_t i = 0; i < route.size(); i += spacing) {
        if (const Point p = route[i]; can_dot(draft.land, p)) {
            covered.push_back(
                {p, std::exchange(draft.picture[p], ink), std::exchange(draft.land[p], nowhere)});
        }
    }
    return covered;
}

/// The dots that lead from one to the other, if any do.
Path find_dots(const Draft& draft, Pair pair) {
    constexpr int longest_hop = 4;
    const acorn::ScreenByte ink = to_byte(draft.route_colour());
    const auto hop = [&](Point from, Point to) {
        const bool is_dot = draft.picture[to] == ink && draft.land[to] == nowhere;
        const bool is_landing = draft.land[to] == pair.second && draft.land[from] == nowhere;
        // Squaring makes many short hops cheaper than one long one, so that no dot is missed.
        return is_dot || is_landing ? std::optional{std::min(squared_length(to - from),
                                                             longest_hop * longest_hop * 2)}
                                    : std::nullopt;
    };
    return without_ends(cheapest_path(draft.land, pair, longest_hop, hop));
}

} // namespace

void draw_route(Draft& draft, Pair pair) {
    draw_dots(draft, exact_route(draft, pair, no_limit).value_or(Path{}));
}

void draw_route_quickly(Draft& draft, Pair pair) {
    constexpr int most_visits = 30'000;
    const int step = sampling_step(draft.land.size(), most_visits);
    const bool is_small = step <= 2; // As is any map that fits the screen.
    if (const std::optional<Path> route =
            exact_route(draft, pair, is_small ? no_limit : most_visits)) {
        draw_dots(draft, *route);
        return;
    }
    // A rough route may meet a coast at a slant, with a last dot that erase_route() would miss.
    const std::vector<Covered> covered = draw_dots(draft, rough_route(draft, pair, step));
    const Path found = find_dots(draft, pair);
    for (const Covered& pixel : covered) {
        if (!found.empty() && std::ranges::find(found, pixel.at) == found.end()) {
            draft.picture[pixel.at] = pixel.byte;
            draft.land[pixel.at] = pixel.land;
        }
    }
}

void erase_route(Draft& draft, Pair pair) {
    for (const Point dot : find_dots(draft, pair)) {
        rub_out(draft, dot);
    }
}

} // namespace coverdisc::risk::making
