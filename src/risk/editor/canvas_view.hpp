#pragma once

#include "risk/making/draft.hpp"

namespace coverdisc::risk::editor {

/// Which part of the map is on the screen, and how large.
class Viewport {
public:
    static constexpr Rect bounds = Rect::at({}, making::usual_map_size);
    static constexpr int greatest_zoom = 8;

    int zoom() const { return zoom_; }
    /// The screen pixel of the map's top left corner.
    Point origin() const { return origin_; }

    /// It may be off the map.
    Point pixel_at(Point on_screen) const;
    Rect on_screen(Rect pixels) const;

    void set_map_size(Size size);
    bool can_scroll() const;
    void scroll(Point by);
    /// Doubles or halves the zoom, keeping still what is under `pivot`.
    void zoom_by(int steps, Point pivot = bounds.centre());
    /// Scrolls as little as brings `pixel` well into view.
    void reveal(Point pixel);

private:
    Size map_size_;
    Point origin_;
    int zoom_ = 1;
};

} // namespace coverdisc::risk::editor
