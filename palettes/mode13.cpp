#include "palettes/mode13.hpp"

#include <limits>

namespace coverdisc::mode13 {
namespace {

// The eye is keenest on green and dullest on blue.
int distance(Rgb a, Rgb b) {
    const int red = a.red - b.red;
    const int green = a.green - b.green;
    const int blue = a.blue - b.blue;
    return 2 * red * red + 4 * green * green + blue * blue;
}

} // namespace

Colour nearest(Rgb wanted) {
    Colour best;
    int least = std::numeric_limits<int>::max();
    for (int value = 0; value < 256; ++value) {
        const Colour candidate = to_colour(static_cast<ScreenByte>(value));
        if (const int gap = distance(wanted, to_rgb(candidate)); gap < least) {
            least = gap;
            best = candidate;
        }
    }
    return best;
}

} // namespace coverdisc::mode13
