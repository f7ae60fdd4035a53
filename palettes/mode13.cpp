#include "palettes/mode13.hpp"

#include <algorithm>
#include <array>
#include <limits>

namespace coverdisc::mode13 {
namespace {

constexpr int tints = 4;

/// For each level of a gun and each tint: the error of the best that the gun can do, above the
/// bits of the screen byte that do it.
using GunChoices = std::array<std::array<int, tints>, 256>;

constexpr GunChoices choices_for(int shift, int weight) {
    GunChoices choices{};
    for (int level = 0; level < 256; ++level) {
        for (int tint = 0; tint < tints; ++tint) {
            int& best = choices[level][tint] = std::numeric_limits<int>::max();
            for (int bits = 0; bits < 4; ++bits) {
                const int error = level - (bits * tints + tint) * 17;
                best = std::min(best, (weight * error * error) << 8 |
                                          static_cast<int>(to_byte({bits << shift, 0})));
            }
        }
    }
    return choices;
}

// The eye is keenest on green and dullest on blue.
constexpr GunChoices red = choices_for(0, 2);
constexpr GunChoices green = choices_for(2, 4);
constexpr GunChoices blue = choices_for(4, 1);

} // namespace

/// Once the tint is chosen, no gun affects another.
Colour nearest(Rgb wanted) {
    int best = std::numeric_limits<int>::max();
    for (int tint = 0; tint < tints; ++tint) {
        best = std::min(best, red[wanted.red][tint] + green[wanted.green][tint] +
                                  blue[wanted.blue][tint] + tint);
    }
    return to_colour(static_cast<ScreenByte>(best & 0xFF));
}

} // namespace coverdisc::mode13
