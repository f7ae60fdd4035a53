// mode13::nearest() for whole pictures, where a call for each pixel would be most of the cost.
#pragma once

#include "palettes/mode13.hpp"

#include <algorithm>
#include <array>
#include <limits>

namespace coverdisc::mode13 {
namespace guns {

inline constexpr int tints = 4;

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
inline constexpr GunChoices red = choices_for(0, 2);
inline constexpr GunChoices green = choices_for(2, 4);
inline constexpr GunChoices blue = choices_for(4, 1);

} // namespace guns

/// Once the tint is chosen, no gun affects another.
constexpr ScreenByte nearest_byte(Rgb wanted) {
    int best = std::numeric_limits<int>::max();
    for (int tint = 0; tint < guns::tints; ++tint) {
        best = std::min(best, guns::red[wanted.red][tint] + guns::green[wanted.green][tint] +
                                  guns::blue[wanted.blue][tint] + tint);
    }
    return static_cast<ScreenByte>(best & 0xFF);
}

} // namespace coverdisc::mode13
