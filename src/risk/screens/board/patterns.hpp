// A pattern for each player, for those who cannot tell the colours apart.
#pragma once

#include "risk/screens/board/liveries.hpp"

#include <array>
#include <string_view>

namespace coverdisc::risk {

/// The player's colour at `at`, pattern and all. None slopes as the stripes of a target do.
constexpr mode13::Colour patterned(Player player, Point at) {
    constexpr int side = 4;
    constexpr std::array<std::string_view, most_players * side> tiles{
        "....", "####", "#...", "#...", "#...", "##..", //
        ".#..", "....", "#...", ".#..", "####", "##..", //
        "....", "....", "#...", "..#.", "#...", "..##", //
        "...#", "....", "#...", "...#", "#...", "..##"};
    const Livery& livery = liveries[player];
    if (tiles[at.y % side * most_players + player][at.x % side] == '.') {
        return livery.colour;
    }
    return to_rgb(livery.colour).luma() < 128 ? livery.light : livery.dark;
}

} // namespace coverdisc::risk
