#include "shell/viewer/pane.hpp"

#include <cstdint>

namespace coverdisc::shell {

void Pane::lay_out(Rect area, Size content, int line) {
    area_ = area;
    content_ = content;
    line_ = line;
    scroll({});
}

Point Pane::range() const {
    return {std::max(0, content_.width - area_.width), std::max(0, content_.height - area_.height)};
}

Point Pane::origin() const {
    const Rect middle = area_.centred(content_);
    return Point{std::max(area_.x, middle.x), std::max(area_.y, middle.y)} - offset_;
}

void Pane::scroll(Point by) {
    offset_ = {std::clamp(offset_.x + by.x, 0, range().x),
               std::clamp(offset_.y + by.y, 0, range().y)};
}

void Pane::rescale(Size content) {
    const Point middle = area_.centre() - origin();
    const auto scaled = [](std::int64_t at, int to, int from) {
        return static_cast<int>(at * to / std::max(1, from));
    };
    offset_ = {scaled(middle.x, content.width, content_.width) - area_.width / 2,
               scaled(middle.y, content.height, content_.height) - area_.height / 2};
    lay_out(area_, content, line_);
}

Point Pane::step_for(KeyCode key) const {
    switch (key) {
    case KeyCode::up:
        return {0, -line_};
    case KeyCode::down:
        return {0, line_};
    case KeyCode::left:
        return {-line_, 0};
    case KeyCode::right:
        return {line_, 0};
    case KeyCode::page_up:
        return {0, -page()};
    case KeyCode::page_down:
    case KeyCode::space:
        return {0, page()};
    case KeyCode::home:
        return range() * -1;
    case KeyCode::end:
        return {0, range().y};
    default:
        return {};
    }
}

bool Pane::handle(const Event& event) {
    if (const auto key = shortcut_in(event)) {
        scroll(step_for(key->code));
    } else if (const auto* wheel = std::get_if<event::WheelTurned>(&event)) {
        constexpr int lines_to_a_notch = 3;
        const auto notches = [](int count) { return std::clamp(count, -1000, 1000); };
        scroll(Point{notches(wheel->right), -notches(wheel->up)} * (lines_to_a_notch * line_));
    }
    const ui::Grip::Gesture gesture = grip_.handle(event, area_, range() != Point{});
    scroll(gesture.pull);
    return gesture.click.has_value();
}

ui::ScrollBar Pane::vertical_bar(int thickness) {
    return {{area_.right(), area_.y - 1, thickness, area_.height + 2},
            range().y,
            offset_.y,
            page(),
            [this](int value) { offset_.y = value; },
            line_};
}

ui::ScrollBar Pane::horizontal_bar(int thickness) {
    return {{area_.x - 1, area_.bottom(), area_.width + 2, thickness},
            range().x,
            offset_.x,
            area_.width - line_,
            [this](int value) { offset_.x = value; },
            line_};
}

} // namespace coverdisc::shell
