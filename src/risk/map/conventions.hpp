// What !Risk's notes for map makers lay down.
#pragma once

#include "palettes/mode13.hpp"

#include <cstdint>
#include <string_view>

namespace coverdisc::risk {

inline constexpr std::string_view map_data_file = "MapData";
inline constexpr std::string_view sprites_file = "Sprites";
inline constexpr std::string_view map_sprite_name = "original";
inline constexpr std::uint32_t map_sprite_mode = 13;

inline constexpr mode13::Colour sea_colour{61, 192};
inline constexpr mode13::Colour border_colour{63, 192};
inline constexpr mode13::Colour neutral_colour{42, 192};

/// What a colour is set aside for; empty if a territory may have it.
constexpr std::string_view reserved_use(mode13::ScreenByte byte) {
    if (byte == to_byte(sea_colour)) {
        return "the sea";
    }
    if (byte == to_byte(border_colour)) {
        return "a border";
    }
    return byte == to_byte(neutral_colour) ? "neutral land" : "";
}

/// The sizes of the original's arrays. coverdisc plays on beyond them.
namespace original_limits {
inline constexpr int fewest_territories = 6;
inline constexpr int most_territories = 50;
inline constexpr int fewest_regions = 1;
inline constexpr int most_regions = 10;
inline constexpr int most_neighbours = 20;
inline constexpr int most_sections = 6;
} // namespace original_limits

} // namespace coverdisc::risk
