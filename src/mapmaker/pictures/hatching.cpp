#include "mapmaker/pictures/hatching.hpp"

#include "core/random.hpp"

namespace coverdisc::mapmaker {
namespace {

constexpr int bundle_size = bundle_reach;
constexpr int bundles_across = Hatching::period / bundle_size;
constexpr int stroke_pitch = 3;

struct Bundle {
    Point middle; ///< Within its own square of the texture.
    Point across; ///< At right angles to its strokes.
};

Grid<Bundle> scatter_bundles() {
    constexpr std::array<Point, 4> slants{{{1, 1}, {1, -1}, {1, 0}, {0, 1}}};
    Random random{1};
    Grid<Bundle> bundles{{bundles_across, bundles_across}};
    for_each_point(bundles.bounds(), [&](Point p) {
        Bundle& bundle = bundles[p];
        bundle.middle = {random.between(1, bundle_size - 2), random.between(1, bundle_size - 2)};
        do {
            bundle.across = slants[random.below(slants.size())];
        } while (bundle.across == bundles.value_or(p - Point{1, 0}, {}).across ||
                 bundle.across == bundles.value_or(p - Point{0, 1}, {}).across);
    });
    return bundles;
}

} // namespace

/// Each pixel belongs to the nearest bundle.
Hatching::Hatching() {
    const Grid<Bundle> bundles = scatter_bundles();
    for_each_point(texture_.bounds(), [&](Point pixel) {
        int least = period * period;
        for_each_point(
            {pixel.x / bundle_size - 1, pixel.y / bundle_size - 1, 3, 3}, [&](Point square) {
                const Bundle& bundle =
                    bundles[{square.x & (bundles_across - 1), square.y & (bundles_across - 1)}];
                const Point away = square * bundle_size + bundle.middle - pixel;
                if (const int distance = away.x * away.x + away.y * away.y; distance < least) {
                    least = distance;
                    // Slanting strokes lie closer than their pitch, so they are given a wider one.
                    const bool slants = bundle.across.x != 0 && bundle.across.y != 0;
                    const int offset = away.x * bundle.across.x + away.y * bundle.across.y;
                    texture_[pixel] = {offset % (stroke_pitch + (slants ? 1 : 0)) == 0, away};
                }
            });
    });
}

} // namespace coverdisc::mapmaker
