#include "mapmaker/demo/viewport.hpp"

#include <algorithm>

namespace coverdisc::mapmaker {
namespace {

double scale_of(Zoom zoom) {
    return static_cast<double>(zoom.pixels) / zoom.cells;
}

/// A picture that is smaller than the view sits in its middle.
int settled(int start, int picture, int view) {
    return picture <= view ? (picture - view) / 2 : std::clamp(start, 0, picture - view);
}

} // namespace

void Viewport::lay_out(Rect frame, int bar_thickness, Size grid) {
    frame_ = frame;
    bar_thickness_ = bar_thickness;
    grid_ = grid;
    settle();
}

Zoom Viewport::zoom() const {
    return chosen_.value_or(Zoom::to_fit(grid_, frame_.size()));
}

void Viewport::fit() {
    chosen_.reset();
    settle();
}

void Viewport::zoom_by(int step, Point pivot) {
    const double old_scale = scale_of(zoom());
    const Point in_view = pivot - area_.top_left();
    const auto* const closer = std::ranges::upper_bound(zoom_steps, old_scale, {}, scale_of);
    const auto* const no_further = std::ranges::lower_bound(zoom_steps, old_scale, {}, scale_of);
    if (step > 0 && closer != zoom_steps.end()) {
        chosen_ = *closer;
    } else if (step < 0 && no_further != zoom_steps.begin()) {
        chosen_ = *(no_further - 1);
    }
    if (scale_of(zoom()) <= scale_of(Zoom::to_fit(grid_, frame_.size()))) {
        chosen_.reset();
    }
    const double growth = scale_of(zoom()) / old_scale;
    const Point held = corner_ + in_view;
    corner_ = Point{static_cast<int>(held.x * growth), static_cast<int>(held.y * growth)} - in_view;
    settle();
}

void Viewport::close_up_on(Point cell) {
    chosen_ = Zoom{};
    settle();
    centre_on(cell);
}

void Viewport::centre_on(Point cell) {
    const int half_cell = zoom().pixels / 2;
    corner_ =
        zoom().pixel_of(cell) + Point{half_cell - area_.width / 2, half_cell - area_.height / 2};
    settle();
}

void Viewport::scroll(Point by) {
    corner_ = corner_ + by;
    settle();
}

void Viewport::settle() {
    const Size picture = picture_size();
    const bool has_bars = picture.width > frame_.width || picture.height > frame_.height;
    // The bars share their outer edge with the frame's outline.
    const int taken = has_bars ? std::max(0, bar_thickness_ - 1) : 0;
    area_ = {frame_.x, frame_.y, frame_.width - taken, frame_.height - taken};
    corner_ = {settled(corner_.x, picture.width, area_.width),
               settled(corner_.y, picture.height, area_.height)};
}

void Viewport::add_scroll_bars(ui::Widgets& widgets) {
    if (area_ == frame_) {
        return;
    }
    const Size picture = picture_size();
    widgets.emplace_back(
        ui::ScrollBar{{area_.right(), area_.y - 1, bar_thickness_, area_.height + 2},
                      std::max(0, picture.height - area_.height),
                      std::max(0, corner_.y),
                      area_.height - largest_cell,
                      [this](int y) {
                          scroll({0, y - corner_.y});
                      },
                      largest_cell});
    widgets.emplace_back(
        ui::ScrollBar{{area_.x - 1, area_.bottom(), area_.width + 2, bar_thickness_},
                      std::max(0, picture.width - area_.width),
                      std::max(0, corner_.x),
                      area_.width - largest_cell,
                      [this](int x) {
                          scroll({x - corner_.x, 0});
                      },
                      largest_cell});
}

} // namespace coverdisc::mapmaker
