#include "risk/editor/patch.hpp"

#include <cstring>
#include <span>

namespace coverdisc::risk::editor {
namespace {

template <class Value>
std::vector<Run<Value>> changed_runs(const Grid<Value>& from, const Grid<Value>& to, Rect area) {
    const bool is_resized = from.size() != to.size();
    area = is_resized ? to.bounds() : area.intersection(to.bounds());
    std::vector<Run<Value>> runs;
    for (Point row = area.top_left(); row.y < area.bottom() && !area.empty(); ++row.y) {
        if (is_resized || std::memcmp(&from[row], &to[row], area.width * sizeof(Value)) != 0) {
            for_each_run(to, Rect::at(row, {area.width, 1}),
                         [&](const Run<Value>& run) { runs.push_back(run); });
        }
    }
    return runs;
}

template <class Value>
void lay_runs(Grid<Value>& grid, Size size, const std::vector<Run<Value>>& runs) {
    if (grid.size() != size) {
        grid = Grid<Value>{size};
    }
    for (const Run<Value>& run : runs) {
        grid.fill(run.cells(), run.value);
    }
}

} // namespace

Patch::Patch(const Draft& from, const Draft& to, Rect area)
    : size_(to.picture.size()), picture_(changed_runs(from.picture, to.picture, area)),
      land_(changed_runs(from.land, to.land, area)), territories_(to.territories),
      regions_(to.regions), placement_(to.placement) {}

bool Patch::changes(const Draft& from) const {
    return !picture_.empty() || !land_.empty() || territories_ != from.territories ||
           regions_ != from.regions || placement_ != from.placement;
}

void Patch::apply(Draft& draft) const {
    lay_runs(draft.picture, size_, picture_);
    lay_runs(draft.land, size_, land_);
    draft.territories = territories_;
    draft.regions = regions_;
    draft.placement = placement_;
}

std::size_t Patch::bytes_used() const {
    // A territory's lists of neighbours and flood points take about as much again as it does.
    return sizeof(Patch) + std::span{picture_}.size_bytes() + std::span{land_}.size_bytes() +
           2 * std::span{territories_}.size_bytes() + std::span{regions_}.size_bytes();
}

} // namespace coverdisc::risk::editor
