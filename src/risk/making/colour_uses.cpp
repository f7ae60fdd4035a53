#include "risk/making/colour_uses.hpp"

#include "risk/map/conventions.hpp"

#include <map>

namespace coverdisc::risk::making {
namespace {

constexpr int outside = -1;

ColourUses sort_by_colour(const Image& picture) {
    constexpr int clear = -1;
    ColourUses uses{{}, Grid<int>{picture.size()}};
    std::map<int, int> by_colour;
    for_each_point(picture.bounds(), [&](Point p) {
        const Rgba pixel = picture[p];
        const int key = pixel.alpha < 128 ? clear : pixel.red << 16 | pixel.green << 8 | pixel.blue;
        const auto [found, is_new] = by_colour.try_emplace(key, std::ssize(uses.all));
        if (is_new) {
            uses.all.push_back({{pixel.red, pixel.green, pixel.blue}, key == clear});
        }
        uses.at[p] = found->second;
    });
    return uses;
}

bool fills_square(const Grid<int>& at, Point corner, int side) {
    bool fills = true;
    for_each_point(Rect::at(corner, {side, side}),
                   [&](Point p) { fills = fills && at.value_or(p, outside) == at[corner]; });
    return fills;
}

void look_over_edge(ColourUses& uses, Point p, Point way) {
    const Grid<int>& at = uses.at;
    ColourUse& use = uses.all[at[p]];
    ++use.outline;
    use.inked +=
        !at.contains(p + way) || uses.all[at[p + way]].colour == to_rgb(border_colour) ? 1 : 0;
    // Looking a little way on sees past the blend along a smoothed edge.
    for (int reach = 1; reach <= 3 && use.small_blocks > 0; ++reach) {
        const int other = at.value_or(p + way * reach, at[p]);
        if (other != at[p] && uses.all[other].small_blocks > 0) {
            use.touches.insert(other);
        }
        if (other == at[p] || uses.all[other].large_blocks > 0) {
            return;
        }
    }
}

} // namespace

ColourUses colour_uses_in(const Image& picture) {
    ColourUses uses = sort_by_colour(picture);
    const Grid<int>& at = uses.at;
    for_each_point(at.bounds(), [&](Point p) {
        ColourUse& use = uses.all[at[p]];
        ++use.pixels;
        use.on_frame += at.bounds().inset(1).contains(p) ? 0 : 1;
        use.small_blocks += fills_square(at, p, 2) ? 1 : 0;
        use.large_blocks += fills_square(at, p, 3) ? 1 : 0;
    });
    for_each_point(at.bounds(), [&](Point p) {
        for (const Point way : four_ways) {
            if (at.value_or(p + way, outside) != at[p]) {
                look_over_edge(uses, p, way);
            }
        }
    });
    return uses;
}

} // namespace coverdisc::risk::making
