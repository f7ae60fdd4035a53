#pragma once

#include "mapmaker/generator/dungeon.hpp"

namespace coverdisc::mapmaker {

/// The shortest way from the entrance to every cell that can be reached: a tree.
struct Routes {
    struct Stop {
        Point cell;
        int before = 0; ///< An index into `stops`. The entrance is its own.
        int steps = 0;
    };

    explicit Routes(const Dungeon& dungeon);

    /// Nearest first.
    std::vector<Stop> stops;
    /// For each cell, its index in `stops`, or -1.
    Grid<int> index_at;
};

/// For each stop, whether it is the only way to all that lies beyond it.
std::vector<bool> find_bottlenecks(const Routes& routes);

/// From 0 to 99. It grows with the steps taken on a level, and with the levels above, ever more
/// slowly. So a level is stocked the same however many lie under it.
int percent_deep(int levels_above, int steps, int most_steps);

} // namespace coverdisc::mapmaker
