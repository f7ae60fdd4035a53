#pragma once

#include "risk/making/draft.hpp"
#include "ui/viewport.hpp"

namespace coverdisc::risk::editor {

/// The editor's view of the map, which enlarges it 1, 2, 4 or 8 times.
class CanvasView : public ui::Viewport {
public:
    static constexpr Rect bounds = Rect::at({}, making::usual_map_size);

    int zoom() const { return zoom_; }
    /// It may be off the map.
    Point pixel_at(Point on_screen) const;
    Rect on_screen(Rect pixels) const { return enlarged(pixels).moved(origin()); }

    void set_map_size(Size size);
    /// Doubles or halves the zoom, keeping still what is under `pivot`.
    void zoom_by(int steps, Point pivot = bounds.centre());
    /// Scrolls as little as brings `pixel` well into view.
    void show(Point pixel) { reveal(enlarged(Rect::at(pixel, {1, 1})).inset(-40)); }

private:
    Rect enlarged(Rect pixels) const {
        return Rect::at(pixels.top_left() * zoom_, {pixels.width * zoom_, pixels.height * zoom_});
    }

    Size map_size_;
    int zoom_ = 1;
};

} // namespace coverdisc::risk::editor
