#pragma once

#include "acorn/screen.hpp"
#include "risk/map/runs.hpp"

#include <algorithm>
#include <optional>
#include <vector>

namespace coverdisc::risk {

/// A picture divided into what single floods would fill: four-connected areas of one value. They
/// are numbered in the reading order of their first pixels.
template <class Value>
class AreasOf {
public:
    struct Area {
        Value value{};
        int pixels = 0;
        Point first; ///< In reading order.
    };

    explicit AreasOf(const Grid<Value>& picture)
        : size_(picture.size()),
          first_runs_({(size_.width + block_width - 1) / block_width, size_.height}) {
        join_runs(picture);
        number_areas(picture);
    }

    Size picture_size() const { return size_; }
    int count() const { return static_cast<int>(areas_.size()); }
    const Area& operator[](int index) const { return areas_[index]; }
    /// The whole picture, in reading order. Each one's value is the index of its area.
    const std::vector<Run<int>>& runs() const { return runs_; }

    /// Nothing outside the picture.
    std::optional<int> index_at(Point p) const {
        if (!Rect::at({}, size_).contains(p)) {
            return std::nullopt;
        }
        int run = first_runs_[{p.x / block_width, p.y}];
        while (runs_[run].cells().right() <= p.x) {
            ++run;
        }
        return runs_[run].value;
    }

private:
    static constexpr int block_width = 16;

    /// Union-find, in which a run's value is the index of an earlier run of its area, or its own.
    void join_runs(const Grid<Value>& picture) {
        for_each_run(picture, [&](const Run<Value>& run) {
            const auto index = static_cast<int>(runs_.size());
            const Rect cells = run.cells();
            runs_.push_back({run.start, run.length, index});
            for (int block = (cells.x + block_width - 1) / block_width;
                 block * block_width < cells.right(); ++block) {
                first_runs_[{block, cells.y}] = index;
            }
            if (cells.y == 0) {
                return;
            }
            for (int above = first_runs_[{cells.x / block_width, cells.y - 1}];
                 runs_[above].start.y < cells.y && runs_[above].start.x < cells.right(); ++above) {
                if (runs_[above].cells().right() > cells.x &&
                    picture[runs_[above].start] == run.value) {
                    const int theirs = root_of(above);
                    const int ours = root_of(index);
                    runs_[std::max(theirs, ours)].value = std::min(theirs, ours);
                }
            }
        });
    }

    int root_of(int run) {
        while (runs_[run].value != run) {
            runs_[run].value = runs_[runs_[run].value].value;
            run = runs_[run].value;
        }
        return run;
    }

    void number_areas(const Grid<Value>& picture) {
        for (int index = 0; index < std::ssize(runs_); ++index) {
            Run<int>& run = runs_[index];
            if (run.value == index) {
                run.value = count();
                areas_.push_back({picture[run.start], 0, run.start});
            } else {
                run.value = runs_[run.value].value; // Being earlier, that has been numbered.
            }
            areas_[run.value].pixels += run.length;
        }
    }

    Size size_;
    std::vector<Run<int>> runs_;
    /// For each block of a row, the run that has its first pixel.
    Grid<int> first_runs_;
    std::vector<Area> areas_;
};

using Areas = AreasOf<acorn::ScreenByte>;

} // namespace coverdisc::risk
