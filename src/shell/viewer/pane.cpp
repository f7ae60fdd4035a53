#include "shell/viewer/pane.hpp"

#include "ui/navigation.hpp"

#include <cstdint>

namespace coverdisc::shell {

void Pane::rescale(Size content) {
    const Point middle = area().centre() - origin();
    const Size old = content_size();
    const auto scaled = [](std::int64_t at, int to, int from) {
        return static_cast<int>(at * to / std::max(1, from));
    };
    lay_out(area(), content);
    align(
        {scaled(middle.x, content.width, old.width), scaled(middle.y, content.height, old.height)},
        area().centre());
}

Point Pane::step_for(KeyCode key) const {
    switch (key) {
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
        return ui::arrow_direction(key).value_or(Point{}) * line_;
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
    const ui::DragScroller::Gesture gesture = drag_.handle(event, area(), can_scroll());
    scroll(gesture.pull);
    return gesture.click.has_value();
}

} // namespace coverdisc::shell
