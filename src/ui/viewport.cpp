#include "ui/viewport.hpp"

#include <algorithm>

namespace coverdisc::ui {

void Viewport::lay_out(Rect area, Size content) {
    area_ = area;
    content_ = content;
    offset_ = clamped(offset_);
}

Point Viewport::origin() const {
    const Rect middle = area_.centred(content_);
    return Point{std::max(area_.x, middle.x), std::max(area_.y, middle.y)} - offset_;
}

Point Viewport::range() const {
    return {std::max(0, content_.width - area_.width), std::max(0, content_.height - area_.height)};
}

void Viewport::align(Point in_content, Point on_screen) {
    offset_ = clamped(in_content - (on_screen - area_.top_left()));
}

void Viewport::reveal(Rect in_content) {
    scroll(in_content.top_left() - in_content.kept_inside(window()).top_left());
}

ScrollBar Viewport::right_bar(int thickness, int page, int line) {
    const Rect box{area_.right(), area_.y - 1, thickness, area_.height + 2};
    return {box, range().y, offset_.y, page, [this](int y) { offset_.y = y; }, line};
}

ScrollBar Viewport::bottom_bar(int thickness, int page, int line) {
    const Rect box{area_.x - 1, area_.bottom(), area_.width + 2, thickness};
    return {box, range().x, offset_.x, page, [this](int x) { offset_.x = x; }, line};
}

Point Viewport::clamped(Point offset) const {
    return {std::clamp(offset.x, 0, range().x), std::clamp(offset.y, 0, range().y)};
}

} // namespace coverdisc::ui
