#pragma once

#include "formats/base/geometry.hpp"

#include <algorithm>
#include <cstddef>
#include <span>
#include <vector>

namespace coverdisc {

/// A rectangle of cells, top row first: a picture, a screen, or a label for every pixel.
template <class Cell>
class Grid {
public:
    Grid() = default;
    explicit Grid(Size size, Cell fill = {}) : size_(size), cells_(index({0, size.height}), fill) {}

    Size size() const { return size_; }
    int width() const { return size_.width; }
    int height() const { return size_.height; }
    Rect bounds() const { return {0, 0, width(), height()}; }
    bool contains(Point p) const { return bounds().contains(p); }

    Cell& operator[](Point p) { return cells_[index(p)]; }
    const Cell& operator[](Point p) const { return cells_[index(p)]; }
    /// The cell at `p`, or `outside` if there is none.
    Cell value_or(Point p, Cell outside) const { return contains(p) ? (*this)[p] : outside; }

    /// As much of `area` as is on the grid.
    void fill(Rect area, const Cell& value) {
        area = area.intersection(bounds());
        for (int y = area.y; y < area.bottom() && !area.empty(); ++y) {
            std::fill_n(&(*this)[{area.x, y}], area.width, value);
        }
    }

    std::span<Cell> cells() { return cells_; }
    std::span<const Cell> cells() const { return cells_; }

    bool operator==(const Grid&) const = default;

private:
    std::size_t index(Point p) const {
        return static_cast<std::size_t>(p.y) * static_cast<std::size_t>(size_.width) +
               static_cast<std::size_t>(p.x);
    }

    Size size_;
    std::vector<Cell> cells_;
};

/// Each cell becomes a square of `factor` by `factor`.
template <class Cell>
Grid<Cell> enlarged(const Grid<Cell>& grid, int factor) {
    Grid<Cell> large{{grid.width() * factor, grid.height() * factor}};
    for_each_point(large.bounds(), [&](Point p) { large[p] = grid[{p.x / factor, p.y / factor}]; });
    return large;
}

} // namespace coverdisc
