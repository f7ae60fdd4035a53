#include "risk/editor/viewport.hpp"

#include "risk/screens/board/steering.hpp"

#include <algorithm>

namespace coverdisc::risk::editor {

Point Viewport::pixel_at(Point on_screen) const {
    const auto floor = [this](int value) {
        return (value < 0 ? value - zoom_ + 1 : value) / zoom_;
    };
    return {floor(on_screen.x - origin_.x), floor(on_screen.y - origin_.y)};
}

Rect Viewport::on_screen(Rect pixels) const {
    return Rect::at(origin_ + pixels.top_left() * zoom_,
                    {pixels.width * zoom_, pixels.height * zoom_});
}

void Viewport::set_map_size(Size size) {
    map_size_ = size;
    scroll({});
}

bool Viewport::can_scroll() const {
    return map_size_.width * zoom_ > bounds.width || map_size_.height * zoom_ > bounds.height;
}

void Viewport::scroll(Point by) {
    origin_ = settled(on_screen(Rect::at({}, map_size_)).moved(by * -1), bounds);
}

void Viewport::zoom_by(int steps, Point pivot) {
    const int zoom = std::clamp(steps > 0 ? zoom_ * 2 : zoom_ / 2, 1, greatest_zoom);
    if (steps != 0 && zoom != zoom_) {
        const Point pixel = pixel_at(pivot);
        zoom_ = zoom;
        origin_ = pivot - pixel * zoom_ - Point{zoom_ / 2, zoom_ / 2};
        scroll({});
    }
}

void Viewport::reveal(Point pixel) {
    const Rect wanted = on_screen(Rect::at(pixel, {1, 1})).inset(-40);
    scroll(scroll_to_show(wanted, bounds));
}

} // namespace coverdisc::risk::editor
