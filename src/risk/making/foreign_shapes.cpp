#include "risk/making/foreign_shapes.hpp"

#include <deque>

namespace coverdisc::risk::making {
namespace {

/// A pixel's blue is the number of its territory.
Plan domination_shapes(const ForeignMap& map, const Image& image) {
    constexpr int no_territory = 255;
    Plan plan{image.size()};
    std::ranges::transform(image.cells(), plan.cells().begin(), [&](Rgba pixel) {
        const bool is_land = pixel.blue != no_territory && pixel.blue <= map.territories.size();
        return is_land ? Territory::numbered(pixel.blue) : ground::sea;
    });
    return plan;
}

/// A label may have slipped off its white land, on to a line or a smudge.
Point seed_for(Point label, const Image& image) {
    const auto fault = [&](Point p) {
        return std::pair{image.value_or(p, {}) != Rgba{255, 255, 255, 255},
                         squared_length(p - label)};
    };
    Point seed = label;
    for_each_point(Rect::at(label, {1, 1}).inset(-3),
                   [&](Point p) { seed = fault(p) < fault(seed) ? p : seed; });
    return seed;
}

/// All the floods go at once, so that an area with a leak is shared out fairly.
Plan conquest_shapes(const ForeignMap& map, const Image& image) {
    constexpr int palest_sea = 224;
    Plan plan{image.size(), ground::sea};
    std::deque<Point> edge;
    for (Territory t; t.index < std::ssize(map.territories); ++t.index) {
        const Point seed = seed_for(map.territories[t.index].label, image);
        const Rgba pixel = image.value_or(seed, {});
        if (std::min({pixel.red, pixel.green, pixel.blue}) > palest_sea) {
            plan[seed] = t;
            edge.push_back(seed);
        }
    }
    for (; !edge.empty(); edge.pop_front()) {
        for (const Point way : four_ways) {
            const Point to = edge.front() + way;
            if (plan.contains(to) && plan[to] == ground::sea && image[to] == image[edge.front()]) {
                plan[to] = plan[edge.front()];
                edge.push_back(to);
            }
        }
    }
    return plan;
}

} // namespace

Plan shapes_of(const ForeignMap& map, const Image& image) {
    return map.game == ForeignMap::Game::domination ? domination_shapes(map, image)
                                                    : conquest_shapes(map, image);
}

} // namespace coverdisc::risk::making
