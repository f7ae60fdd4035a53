#include "support/boards.hpp"

#include <algorithm>

namespace coverdisc::test {

using risk::Territory;

risk::Board board_of(int size, const Borders& two_way, const Borders& one_way, int region_size,
                     int bonus) {
    risk::PerTerritory<risk::Territories> neighbours{size};
    const auto link = [&](int from, int to) {
        risk::Territories& list = neighbours[Territory::numbered(from)];
        if (from != to && std::ranges::count(list, Territory::numbered(to)) == 0) {
            list.push_back(Territory::numbered(to));
        }
    };
    for (const auto& [a, b] : two_way) {
        link(a, b);
        link(b, a);
    }
    for (const auto& [from, to] : one_way) {
        link(from, to);
    }
    std::vector<risk::Region> regions;
    for (Territory t; t.index < size; ++t.index) {
        if (t.index % region_size == 0) {
            regions.push_back({"Region", {}, bonus});
        }
        regions.back().territories.push_back(t);
    }
    return {neighbours, regions};
}

Borders line(int size) {
    return lattice(size, 1);
}

Borders ring(int size) {
    Borders borders = line(size);
    borders.emplace_back(size, 1);
    return borders;
}

Borders star(int size) {
    Borders borders;
    for (int rim = 2; rim <= size; ++rim) {
        borders.emplace_back(1, rim);
    }
    return borders;
}

Borders complete(int size) {
    Borders borders;
    for (int a = 1; a <= size; ++a) {
        for (int b = a + 1; b <= size; ++b) {
            borders.emplace_back(a, b);
        }
    }
    return borders;
}

Borders lattice(int width, int height) {
    Borders borders;
    for (int number = 1; number <= width * height; ++number) {
        if (number % width != 0) {
            borders.emplace_back(number, number + 1);
        }
        if (number + width <= width * height) {
            borders.emplace_back(number, number + width);
        }
    }
    return borders;
}

Borders random_connected(int size, int extra, Random& random) {
    Borders borders;
    for (int number = 2; number <= size; ++number) {
        borders.emplace_back(number, random.between(std::max(1, number - 5), number - 1));
    }
    for (; extra > 0; --extra) {
        const int from = random.between(1, size);
        borders.emplace_back(from, random.between(1, size));
    }
    return borders;
}

} // namespace coverdisc::test
