#include "mapmaker/generator/stairs.hpp"

#include "mapmaker/generator/digger.hpp"

#include <algorithm>
#include <numeric>

namespace coverdisc::mapmaker {
namespace {

bool can_be_stairs(Cell cell) {
    return cell == Cell::floor || cell == Cell::corridor;
}

/// Counts in blocks of a fixed size, which compilers turn into vector instructions.
int count_sites(std::span<const Cell> row) {
    constexpr std::size_t block = 32;
    int count = 0;
    for (; row.size() >= block; row = row.subspan(block)) {
        std::uint8_t in_block = 0;
        for (std::size_t i = 0; i < block; ++i) {
            in_block += static_cast<std::uint8_t>(can_be_stairs(row[i]));
        }
        count += in_block;
    }
    return count + static_cast<int>(std::ranges::count_if(row, can_be_stairs));
}

} // namespace

// Trying squares at random might never end, so the sites are counted and then chosen by number.
void place_stairs(Dungeon& dungeon, Random& random) {
    const auto row = [&](int y) {
        return std::span{&dungeon.cells[{0, y}], static_cast<std::size_t>(dungeon.cells.width())};
    };
    std::vector<int> sites_in_row(dungeon.cells.height());
    for (int y = 0; y < dungeon.cells.height(); ++y) {
        sites_in_row[y] = count_sites(row(y));
    }
    const int sites = std::reduce(sites_in_row.begin(), sites_in_row.end());

    const int up = dungeon.settings.properties.num_stairs_up;
    const int wanted = up + dungeon.settings.properties.num_stairs_down;
    if (wanted > sites) {
        throw DigError("NumStairsUp and NumStairsDown ask for " + std::to_string(wanted) +
                       " stairs, but there is floor or corridor for only " + std::to_string(sites) +
                       "; ask for fewer, or for a higher level");
    }
    for (int placed = 0; placed < wanted; ++placed) {
        int site = random.below(sites - placed);
        int y = 0;
        for (; site >= sites_in_row[y]; ++y) {
            site -= sites_in_row[y];
        }
        --sites_in_row[y];
        for (Cell& cell : row(y)) {
            if (can_be_stairs(cell) && site-- == 0) {
                cell = placed < up ? Cell::stairs_up : Cell::stairs_down;
                break;
            }
        }
    }
}

} // namespace coverdisc::mapmaker
