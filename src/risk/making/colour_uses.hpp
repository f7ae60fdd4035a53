// How each colour of a picture is used, which is all there is to tell land from a line or a blend.
#pragma once

#include "formats/base/image.hpp"

#include <set>
#include <vector>

namespace coverdisc::risk::making {

struct ColourUse {
    Rgb colour;
    bool is_clear = false;
    long long pixels = 0;
    long long outline = 0; ///< The length of its edges.
    long long inked = 0;   ///< How much of that is against white, or the picture's edge.
    int on_frame = 0;      ///< Its pixels along the picture's own edge.
    int small_blocks = 0;  ///< How many squares of 2 by 2 it fills.
    int large_blocks = 0;  ///< And of 3 by 3.
    std::set<int> touches; ///< The other colours that it lies beside, if it fills any square.

    bool is_outlined() const { return 10 * inked >= 9 * outline; }
    /// 1 for a square, and about n / 4 for a line that is n times as long as it is thick.
    long long stringiness() const { return outline * outline / (16 * pixels); }
};

struct ColourUses {
    std::vector<ColourUse> all; ///< In the order in which they first appear.
    Grid<int> at;               ///< For each pixel, an index into `all`.
};

ColourUses colour_uses_in(const Image& picture);

} // namespace coverdisc::risk::making
