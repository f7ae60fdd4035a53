// Boards of simple shapes, on which rules and computer players are easy to reason about.
#pragma once

#include "core/random.hpp"
#include "risk/rules/board.hpp"

#include <utility>
#include <vector>

namespace coverdisc::test {

/// Territory numbers, from 1.
using Borders = std::vector<std::pair<int, int>>;

/// Regions are runs of `region_size` territories, each with the same bonus.
risk::Board board_of(int size, const Borders& two_way, const Borders& one_way = {},
                     int region_size = 3, int bonus = 2);

Borders line(int size);
Borders ring(int size);
Borders star(int size);
Borders complete(int size);
Borders lattice(int width, int height);
/// A random tree, and `extra` more borders.
Borders random_connected(int size, int extra, Random& random);

} // namespace coverdisc::test
