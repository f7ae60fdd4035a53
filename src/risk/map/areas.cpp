#include "risk/map/areas.hpp"

#include "core/flood.hpp"

namespace coverdisc::risk {
namespace {
constexpr int unvisited = -1;
}

Areas::Areas(const acorn::Pixels& picture) : index_(picture.size(), unvisited) {
    for_each_point(picture.bounds(), [&](Point start) {
        if (index_[start] != unvisited) {
            return;
        }
        Area area{picture[start], 0, start};
        flood(start, [&](Point p) {
            if (!picture.contains(p) || index_[p] != unvisited || picture[p] != area.byte) {
                return false;
            }
            index_[p] = count();
            ++area.pixels;
            return true;
        });
        areas_.push_back(area);
    });
}

} // namespace coverdisc::risk
