// A pattern for each player, for those who cannot tell the colours apart.
#pragma once

#include "risk/screens/board/player_colours.hpp"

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
    const PlayerColours& colours_of_player = player_colours[player];
    if (tiles[at.y % side * most_players + player][at.x % side] == '.') {
        return colours_of_player.colour;
    }
    return to_rgb(colours_of_player.colour).luma() < 128 ? colours_of_player.light
                                                         : colours_of_player.dark;
}

} // namespace coverdisc::risk
