#pragma once

#include "acorn/screen.hpp"

#include <optional>
#include <vector>

namespace coverdisc::risk {

/// A picture divided into what single floods would fill: four-connected runs of one colour.
class Areas {
public:
    struct Area {
        acorn::ScreenByte byte{};
        int pixels = 0;
        Point first; ///< In reading order.
    };

    explicit Areas(const acorn::Pixels& picture);

    Size picture_size() const { return index_.size(); }
    int count() const { return static_cast<int>(areas_.size()); }
    const Area& operator[](int index) const { return areas_[index]; }

    /// Nothing outside the picture.
    std::optional<int> index_at(Point p) const {
        return index_.contains(p) ? std::optional{index_[p]} : std::nullopt;
    }

private:
    Grid<int> index_;
    std::vector<Area> areas_;
};

} // namespace coverdisc::risk
