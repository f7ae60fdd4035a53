#include "risk/editor/canvas_view.hpp"

#include <algorithm>

namespace coverdisc::risk::editor {

Point CanvasView::pixel_at(Point on_screen) const {
    const auto floor = [this](int value) {
        return (value < 0 ? value - zoom_ + 1 : value) / zoom_;
    };
    const Point at = on_screen - origin();
    return {floor(at.x), floor(at.y)};
}

void CanvasView::set_map_size(Size size) {
    map_size_ = size;
    lay_out(bounds, enlarged(Rect::at({}, size)).size());
}

void CanvasView::zoom_by(int steps, Point pivot) {
    constexpr int greatest_zoom = 8;
    const int zoom = std::clamp(steps > 0 ? zoom_ * 2 : zoom_ / 2, 1, greatest_zoom);
    if (steps != 0 && zoom != zoom_) {
        const Rect pixel = Rect::at(pixel_at(pivot), {1, 1});
        zoom_ = zoom;
        set_map_size(map_size_);
        align(enlarged(pixel).centre(), pivot);
    }
}

} // namespace coverdisc::risk::editor
