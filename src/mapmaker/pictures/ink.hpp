#pragma once

#include <cstdint>

namespace coverdisc::mapmaker {

/// What a pixel of a map shows. Each machine has its own way of showing it.
enum class Ink : std::uint8_t {
    paper, ///< Rock far from anything dug.
    rock,  ///< Between the strokes of the hatching.
    hatch,
    shaded_rock, ///< Where cells are too small for hatching.
    solid_rock,  ///< Where they are too small even for that.
    line,
    floor,
    first_floor,
    corridor,
    joint, ///< Between flagstones.
    shadow,
    white,
    wood,
    arch,
    stairs_up,
    stairs_down,
    coat,
    monster,
    gold,
    unseen,
};

inline constexpr int ink_count = static_cast<int>(Ink::unseen) + 1;

} // namespace coverdisc::mapmaker
