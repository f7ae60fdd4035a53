// Rock as map makers ink it: small bundles of parallel strokes, each at odds with the next.
#pragma once

#include "formats/geometry.hpp"

namespace coverdisc::mapmaker {

struct Hatch {
    bool is_stroke = false;
    /// From the pixel to the middle of its bundle. Bundles are drawn whole or not at all, which
    /// gives the hatching its ragged edge.
    Point to_middle;
};

/// Neither part of `to_middle` is ever larger.
inline constexpr int bundle_reach = 8;

Hatch hatch_at(Point pixel);

} // namespace coverdisc::mapmaker
