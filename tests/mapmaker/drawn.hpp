#pragma once

#include "mapmaker/text.hpp"

#include <string>
#include <vector>

namespace coverdisc::test {

inline mapmaker::Dungeon drawn(const std::vector<std::string>& rows) {
    using namespace mapmaker;
    Dungeon dungeon{
        .cells = Grid<Cell>{{static_cast<int>(rows[0].size()), static_cast<int>(rows.size())}},
        .first_room = {1, 1, 1, 1}};
    for_each_point(dungeon.cells.bounds(),
                   [&](Point p) { dungeon.cells[p] = cell_for(rows[p.y][p.x]).value(); });
    return dungeon;
}

} // namespace coverdisc::test
