// Rock as map makers ink it: small bundles of parallel strokes, each at another angle than the
// next.
#pragma once

#include "formats/base/grid.hpp"

namespace coverdisc::mapmaker {

struct Hatch {
    bool is_stroke = false;
    /// From the pixel to the middle of its bundle. Bundles are drawn whole or not at all, which
    /// gives the hatching its ragged edge.
    Point to_middle;
};

/// Neither part of `to_middle` is ever larger.
inline constexpr int bundle_reach = 8;

/// A texture that goes on for ever, by repeating.
class Hatching {
public:
    /// A power of two.
    static constexpr int period = 128;

    Hatching();

    const Hatch& at(Point pixel) const {
        return texture_[{pixel.x & (period - 1), pixel.y & (period - 1)}];
    }

private:
    Grid<Hatch> texture_{{period, period}};
};

} // namespace coverdisc::mapmaker
