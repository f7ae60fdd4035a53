#pragma once

#include "palettes/mode13.hpp"
#include "risk/rules/game.hpp"

#include <array>
#include <string_view>

namespace coverdisc::risk {

/// A player's name and colours.
struct PlayerColours {
    std::string_view name;
    mode13::Colour colour;
    mode13::Colour light;
    mode13::Colour dark;
};

/// They differ in lightness as well as hue, from each other and from sea, borders and neutral
/// land, so that they stay apart with red-green colour blindness. A test simulates it.
inline constexpr std::array<PlayerColours, most_players> player_colours{{
    {"Red", {3, 0}, {23, 192}, {1, 192}},
    {"Blue", {52, 128}, {57, 192}, {32, 64}},
    {"Yellow", {15, 128}, {47, 192}, {10, 0}},
    {"Green", {24, 64}, {45, 0}, {4, 64}},
    {"Purple", {34, 0}, {55, 0}, {17, 0}},
    {"Orange", {11, 0}, {27, 192}, {1, 64}},
}};

} // namespace coverdisc::risk
