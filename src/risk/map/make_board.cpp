#include "risk/map/make_board.hpp"

#include "formats/base/text.hpp"
#include "risk/map/conventions.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace coverdisc::risk {
namespace {

using riscos::MapData;

void check_counts(const MapData& data, FaultLog& faults) {
    const auto territories = std::ssize(data.territories);
    const std::string there_are =
        "the map has " + text::counted(territories, "territory", "territories");
    if (territories < 2) {
        faults.refuse("number of territories", there_are + ", and a game needs at least 2");
    } else if (territories < original_limits::fewest_territories ||
               territories > original_limits::most_territories) {
        faults.warn("number of territories",
                    fmt::format("{}; the original !Risk takes {} to {}", there_are,
                                original_limits::fewest_territories,
                                original_limits::most_territories));
    }
    const auto regions = std::ssize(data.regions);
    if (regions < original_limits::fewest_regions || regions > original_limits::most_regions) {
        faults.warn("number of regions",
                    fmt::format("the map has {} regions; the original !Risk takes {} to {}",
                                regions, original_limits::fewest_regions,
                                original_limits::most_regions));
    }
    if (data.unread_bytes > 0) {
        faults.warn("after the last region",
                    fmt::format("the file goes on for {}, which !Risk never reads",
                                text::counted(static_cast<long long>(data.unread_bytes), "byte")));
    }
}

Territories read_neighbours(const MapData& data, Territory t, FaultLog& faults) {
    const std::vector<int>& numbers = data.territories[t.index].neighbours;
    if (std::ssize(numbers) > original_limits::most_neighbours) {
        faults.warn(t, fmt::format("it has {} neighbours; the original !Risk takes at most {}",
                                   numbers.size(), original_limits::most_neighbours));
    }
    Territories neighbours;
    for (const int number : numbers) {
        if (number < 1 || number > std::ssize(data.territories)) {
            faults.warn(t, fmt::format("neighbour {} is out of range (1 to {}), and is ignored",
                                       number, data.territories.size()));
        } else if (number == t.number()) {
            faults.warn(t, "it is listed as its own neighbour, which is ignored");
        } else if (std::ranges::count(neighbours, Territory::numbered(number)) > 0) {
            faults.warn(t, fmt::format("neighbour {} is listed twice", number));
        } else {
            neighbours.push_back(Territory::numbered(number));
        }
    }
    return neighbours;
}

std::vector<Region> read_regions(const MapData& data, FaultLog& faults) {
    const auto count = static_cast<int>(data.territories.size());
    std::vector<Region> regions;
    Territory next;
    int number = 0;
    for (const MapData::Region& given : data.regions) {
        const std::string where = fmt::format("region {} ({})", ++number, given.name);
        Region region{given.name, {}, std::clamp(given.bonus, 0, greatest_bonus)};
        for (; next.number() <= std::min(given.last, count); ++next.index) {
            region.territories.push_back(next);
        }
        if (region.territories.empty()) {
            faults.warn(where, fmt::format("it ends at territory {}, which leaves it empty, so it "
                                           "is ignored",
                                           given.last));
            continue;
        }
        if (given.last > count) {
            faults.warn(where, fmt::format("it ends at territory {}, but there are only {}",
                                           given.last, count));
        }
        if (region.bonus != given.bonus) {
            faults.warn(where,
                        fmt::format("its bonus of {} counts as {}", given.bonus, region.bonus));
        }
        regions.push_back(region);
    }
    if (next.index < count && !data.regions.empty()) {
        faults.warn(fmt::format("region {} ({})", number, data.regions.back().name),
                    fmt::format("the last region stops short, so territories {} to {} are in none",
                                next.number(), count));
    }
    return regions;
}

void check_one_way_borders(const Board& board, FaultLog& faults) {
    for (const Territory from : board.territories()) {
        for (const Territory to : board.neighbours(from)) {
            if (!board.borders(to, from)) {
                faults.warn(from, fmt::format("its border with {} is one-way: that neighbour does "
                                              "not list it back",
                                              faults.title_of(to)));
            }
        }
    }
}

/// A territory of the largest group whose members can all reach each other.
Territory heart_of(const Board& board) {
    PerTerritory<bool> grouped{board.size()};
    Territory heart;
    int largest = 0;
    for (const Territory start : board.territories()) {
        if (grouped[start]) {
            continue;
        }
        const auto outward = board.linked_to({start}, &Board::neighbours);
        const auto inward = board.linked_to({start}, &Board::approaches);
        int size = 0;
        for (const Territory t : board.territories()) {
            if (outward[t] && inward[t]) {
                grouped[t] = true;
                ++size;
            }
        }
        if (size > largest) {
            largest = size;
            heart = start;
        }
    }
    return heart;
}

void check_reach(const Board& board, FaultLog& faults) {
    if (board.size() == 0) {
        return;
    }
    const Territory heart = heart_of(board);
    const auto outward = board.linked_to({heart}, &Board::neighbours);
    const auto inward = board.linked_to({heart}, &Board::approaches);
    for (const Territory t : board.territories()) {
        if (!outward[t]) {
            faults.warn(t, "it cannot be reached from " + faults.title_of(heart));
        } else if (!inward[t]) {
            faults.warn(t, "no border leads from it back to " + faults.title_of(heart));
        }
    }
}

} // namespace

Board make_board(const MapData& data, FaultLog& faults) {
    check_counts(data, faults);
    PerTerritory<Territories> neighbours{static_cast<int>(data.territories.size())};
    for (Territory t; t.index < neighbours.size(); ++t.index) {
        neighbours[t] = read_neighbours(data, t, faults);
    }
    Board board{neighbours, read_regions(data, faults)};
    check_one_way_borders(board, faults);
    check_reach(board, faults);
    return board;
}

} // namespace coverdisc::risk
