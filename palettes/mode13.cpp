#include "palettes/mode13.hpp"

#include "palettes/nearest_byte.hpp"

namespace coverdisc::mode13 {

Colour nearest(Rgb wanted) {
    return to_colour(nearest_byte(wanted));
}

} // namespace coverdisc::mode13
