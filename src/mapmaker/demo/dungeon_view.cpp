#include "mapmaker/demo/dungeon_view.hpp"

#include <algorithm>

namespace coverdisc::mapmaker {
namespace {

double scale_of(Zoom zoom) {
    return static_cast<double>(zoom.pixels) / zoom.cells;
}

} // namespace

void DungeonView::set_frame(Rect frame, int bar_thickness, Size grid) {
    frame_ = frame;
    bar_thickness_ = bar_thickness;
    grid_ = grid;
    update_layout();
}

Zoom DungeonView::zoom() const {
    return chosen_.value_or(Zoom::to_fit(grid_, frame_.size()));
}

void DungeonView::fit() {
    chosen_.reset();
    update_layout();
}

void DungeonView::zoom_by(int step, Point pivot) {
    const double old_scale = scale_of(zoom());
    const Point held = pivot - origin();
    const auto closer = std::ranges::upper_bound(zoom_steps, old_scale, {}, scale_of);
    const auto no_further = std::ranges::lower_bound(zoom_steps, old_scale, {}, scale_of);
    if (step > 0 && closer != zoom_steps.end()) {
        chosen_ = *closer;
    } else if (step < 0 && no_further != zoom_steps.begin()) {
        chosen_ = *(no_further - 1);
    }
    if (scale_of(zoom()) <= scale_of(Zoom::to_fit(grid_, frame_.size()))) {
        chosen_.reset();
    }
    const double growth = scale_of(zoom()) / old_scale;
    update_layout();
    align({static_cast<int>(held.x * growth), static_cast<int>(held.y * growth)}, pivot);
}

void DungeonView::close_up_on(Point cell) {
    chosen_ = Zoom{};
    update_layout();
    centre_on(cell);
}

void DungeonView::centre_on(Point cell) {
    const int half_cell = zoom().pixels / 2;
    align(zoom().pixel_of(cell) + Point{half_cell, half_cell}, area().centre());
}

void DungeonView::update_layout() {
    const Size picture = zoom().bounds(grid_).size();
    const bool has_bars = picture.width > frame_.width || picture.height > frame_.height;
    // The bars share their outer edge with the frame's outline.
    const int taken = has_bars ? std::max(0, bar_thickness_ - 1) : 0;
    lay_out({frame_.x, frame_.y, frame_.width - taken, frame_.height - taken}, picture);
}

void DungeonView::add_scroll_bars(ui::Widgets& widgets) {
    if (area() != frame_) {
        widgets.emplace_back(right_bar(bar_thickness_, area().height - largest_cell, largest_cell));
        widgets.emplace_back(bottom_bar(bar_thickness_, area().width - largest_cell, largest_cell));
    }
}

} // namespace coverdisc::mapmaker
