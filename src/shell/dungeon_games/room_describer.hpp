#pragma once

#include "mapmaker/stocking/tables.hpp"
#include "shell/dungeon_games/lattice.hpp"

#include <string>

namespace coverdisc::shell {

/// For a square that has the middle of no room in it.
std::string describe_place(const LatticeRoom& room, int percent_deep, mapmaker::PhraseDeck& deck);

/// Sentences, each with a space before it, that name every exit but the secret ones.
std::string describe_ways(const LatticeRoom& room, mapmaker::PhraseDeck& deck);

} // namespace coverdisc::shell
