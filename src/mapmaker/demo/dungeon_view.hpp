#pragma once

#include "mapmaker/pictures/zoom.hpp"
#include "ui/widgets.hpp"

#include <optional>

namespace coverdisc::mapmaker {

/// Which part of a map is on the screen, and how large. Until it is zoomed, it fits the whole grid.
class Viewport {
public:
    /// `frame` is all the room there is. Scroll bars take some of it when they are needed.
    void lay_out(Rect frame, int bar_thickness, Size grid);

    /// The part of the screen that shows the map.
    Rect area() const { return area_; }
    Zoom zoom() const;
    /// The pixels of the whole map's picture that are in view.
    Rect window() const { return Rect::at(corner_, area_.size()); }
    Point cell_at(Point on_screen) const {
        return zoom().cell_at(on_screen - area_.top_left() + corner_);
    }

    bool fits() const { return !chosen_; }
    bool is_closest() const { return zoom().pixels == largest_cell; }
    void fit();
    /// One step in for 1, and out for -1, keeping still what is under `pivot`.
    void zoom_by(int step, Point pivot);
    void close_up_on(Point cell);
    void centre_on(Point cell);
    void scroll(Point by);

    void add_scroll_bars(ui::Widgets& widgets);

private:
    Size picture_size() const { return zoom().bounds(grid_).size(); }
    void settle();

    Rect frame_;
    Rect area_;
    int bar_thickness_ = 0;
    Size grid_{1, 1};
    std::optional<Zoom> chosen_;
    Point corner_;
};

} // namespace coverdisc::mapmaker
