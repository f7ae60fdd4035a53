#include "risk/making/swatches.hpp"

#include "risk/map/conventions.hpp"

#include <map>

namespace coverdisc::risk::making {
namespace {

constexpr int outside = -1;

Swatches sort_by_colour(const Image& picture) {
    constexpr int clear = -1;
    Swatches swatches{{}, Grid<int>{picture.size()}};
    std::map<int, int> by_colour;
    for_each_point(picture.bounds(), [&](Point p) {
        const Rgba pixel = picture[p];
        const int key = pixel.alpha < 128 ? clear : pixel.red << 16 | pixel.green << 8 | pixel.blue;
        const auto [found, is_new] = by_colour.try_emplace(key, std::ssize(swatches.all));
        if (is_new) {
            swatches.all.push_back({{pixel.red, pixel.green, pixel.blue}, key == clear});
        }
        swatches.at[p] = found->second;
    });
    return swatches;
}

bool fills_square(const Grid<int>& at, Point corner, int side) {
    bool fills = true;
    for_each_point(Rect::at(corner, {side, side}),
                   [&](Point p) { fills = fills && at.value_or(p, outside) == at[corner]; });
    return fills;
}

void look_over_edge(Swatches& swatches, Point p, Point way) {
    const Grid<int>& at = swatches.at;
    Swatch& swatch = swatches.all[at[p]];
    ++swatch.outline;
    swatch.inked +=
        !at.contains(p + way) || swatches.all[at[p + way]].colour == to_rgb(border_colour) ? 1 : 0;
    // Looking a little way on sees past the blend along a smoothed edge.
    for (int reach = 1; reach <= 3 && swatch.small_blocks > 0; ++reach) {
        const int other = at.value_or(p + way * reach, at[p]);
        if (other != at[p] && swatches.all[other].small_blocks > 0) {
            swatch.touches.insert(other);
        }
        if (other == at[p] || swatches.all[other].large_blocks > 0) {
            return;
        }
    }
}

} // namespace

Swatches swatches_of(const Image& picture) {
    Swatches swatches = sort_by_colour(picture);
    const Grid<int>& at = swatches.at;
    for_each_point(at.bounds(), [&](Point p) {
        Swatch& swatch = swatches.all[at[p]];
        ++swatch.pixels;
        swatch.on_frame += at.bounds().inset(1).contains(p) ? 0 : 1;
        swatch.small_blocks += fills_square(at, p, 2) ? 1 : 0;
        swatch.large_blocks += fills_square(at, p, 3) ? 1 : 0;
    });
    for_each_point(at.bounds(), [&](Point p) {
        for (const Point way : four_ways) {
            if (at.value_or(p + way, outside) != at[p]) {
                look_over_edge(swatches, p, way);
            }
        }
    });
    return swatches;
}

} // namespace coverdisc::risk::making
