#pragma once

#include "acorn/screen.hpp"
#include "core/flood.hpp"

#include <optional>
#include <vector>

namespace coverdisc::risk {

/// A picture divided into what single floods would fill: four-connected runs of one value.
template <class Value>
class AreasOf {
public:
    struct Area {
        Value value{};
        int pixels = 0;
        Point first; ///< In reading order.
    };

    explicit AreasOf(const Grid<Value>& picture) : index_(picture.size(), unvisited) {
        for_each_point(picture.bounds(), [&](Point start) {
            if (index_[start] == unvisited) {
                add_area(picture, start);
            }
        });
    }

    Size picture_size() const { return index_.size(); }
    int count() const { return static_cast<int>(areas_.size()); }
    const Area& operator[](int index) const { return areas_[index]; }

    /// Nothing outside the picture.
    std::optional<int> index_at(Point p) const {
        return index_.contains(p) ? std::optional{index_[p]} : std::nullopt;
    }

private:
    static constexpr int unvisited = -1;

    void add_area(const Grid<Value>& picture, Point start) {
        Area area{picture[start], 0, start};
        flood(start, [&](Point p) {
            if (!picture.contains(p) || index_[p] != unvisited || picture[p] != area.value) {
                return false;
            }
            index_[p] = count();
            ++area.pixels;
            return true;
        });
        areas_.push_back(area);
    }

    Grid<int> index_;
    std::vector<Area> areas_;
};

using Areas = AreasOf<acorn::ScreenByte>;

} // namespace coverdisc::risk
