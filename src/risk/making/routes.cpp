#include "risk/making/routes.hpp"

#include "risk/making/lines.hpp"
#include "risk/map/conventions.hpp"

#include <algorithm>
#include <cstdlib>
#include <limits>
#include <map>
#include <queue>
#include <tuple>

namespace coverdisc::risk::making {
namespace {

using Path = std::vector<Point>;

/// The map's left and right edges are joined.
Point wrapped(Point p, int width) {
    return {(p.x % width + width) % width, p.y};
}

/// The cheapest way from the first territory to the second, without its ends. `cost(from, to)` is
/// nothing where there is no way. A step may be as long as `stride` in any direction.
template <class Cost>
Path cheapest_path(const Plan& land, Pair pair, int stride, Cost cost) {
    struct Visit {
        int cost = std::numeric_limits<int>::max();
        Point from;
    };
    Grid<Visit> visits{land.size()};
    using Entry = std::tuple<int, int, int>;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> edge;
    for_each_point(land.bounds(), [&](Point p) {
        const auto is_abroad = [&](Point way) {
            return land.value_or(p + way, nowhere) != land[p];
        };
        if (land[p] == pair.first) {
            visits[p].cost = 0;
            if (std::ranges::any_of(four_ways, is_abroad)) {
                edge.emplace(0, p.x, p.y);
            }
        }
    });
    while (!edge.empty()) {
        const int so_far = std::get<0>(edge.top());
        const Point from{std::get<1>(edge.top()), std::get<2>(edge.top())};
        edge.pop();
        if (land[from] == pair.second) {
            Path path;
            for (Point p = visits[from].from; land[p] != pair.first; p = visits[p].from) {
                path.push_back(p);
            }
            return path;
        }
        if (so_far > visits[from].cost) {
            continue;
        }
        for_each_point(Rect::at(from, {1, 1}).inset(-stride), [&](Point next) {
            const Point to = wrapped(next, land.width());
            if (!land.contains(to) || visits[to].cost <= so_far) {
                return;
            }
            if (const std::optional<int> more = cost(from, to);
                more && so_far + *more < visits[to].cost) {
                visits[to] = {so_far + *more, from};
                edge.emplace(so_far + *more, to.x, to.y);
            }
        });
    }
    return {};
}

/// What it costs a route to go each way.
class Tolls {
public:
    Tolls(const Draft& draft, Pair pair)
        : draft_(draft), pair_(std::move(pair)), ink_(to_byte(draft.route_colour())) {}

    int operator()(Point from, Point to) const {
        // 5 to 7 is near enough to a square's side and diagonal.
        if (std::abs(to.x - from.x) > 1) {
            return 5 * draft_.land.width() / 4;
        }
        return (from.x == to.x || from.y == to.y ? 5 : 7) * going_at(to);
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

    int going_at(Point p) const {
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

/// A search in eight directions leaves dog-legs. This cuts every corner that costs no more.
Path straightened(const Path& path, const Tolls& tolls) {
    Path straight;
    for (std::size_t start = 0; start < path.size();) {
        std::size_t end = start;
        while (end + 1 < path.size() && std::abs(path[end + 1].x - path[end].x) <= 1) {
            ++end;
        }
        while (tolls.along(line(path[start], path[end])) >
               tolls.along(std::span{path}.subspan(start, end - start + 1))) {
            --end;
        }
        std::ranges::copy(line(path[start], path[end]), std::back_inserter(straight));
        start = end + 1;
    }
    return straight;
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

} // namespace

void draw_route(Draft& draft, Pair pair) {
    const Tolls tolls{draft, pair};
    const Path path = straightened(cheapest_path(draft.land, pair, 1, tolls), tolls);
    // A very short route is solid, or it would not be seen.
    const std::size_t spacing = path.size() <= 4 ? 1 : 2;
    for (std::size_t i = 0; i < path.size(); i += spacing) {
        if (can_dot(draft.land, path[i])) {
            draft.picture[path[i]] = to_byte(draft.route_colour());
            draft.land[path[i]] = nowhere;
        }
    }
}

void erase_route(Draft& draft, Pair pair) {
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
    for (const Point dot : cheapest_path(draft.land, pair, longest_hop, hop)) {
        rub_out(draft, dot);
    }
}

} // namespace coverdisc::risk::making
