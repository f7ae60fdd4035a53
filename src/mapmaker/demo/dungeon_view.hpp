#pragma once

#include "mapmaker/pictures/zoom.hpp"
#include "ui/viewport.hpp"

#include <optional>

namespace coverdisc::mapmaker {

/// The demo's view of a dungeon, with its zoom. Until it is zoomed, it fits the whole grid.
class DungeonView : public ui::Viewport {
public:
    /// `frame` is all the room there is. Scroll bars take some of it when they are needed.
    void set_frame(Rect frame, int bar_thickness, Size grid);

    Zoom zoom() const;
    Point cell_at(Point on_screen) const { return zoom().cell_at(on_screen - origin()); }

    bool fits() const { return !chosen_; }
    bool is_closest() const { return zoom().pixels == largest_cell; }
    void fit();
    /// One step in for 1, and out for -1, keeping still what is under `pivot`.
    void zoom_by(int step, Point pivot);
    void close_up_on(Point cell);
    void centre_on(Point cell);

    void add_scroll_bars(ui::Widgets& widgets);

private:
    void update_layout();

    Rect frame_;
    int bar_thickness_ = 0;
    Size grid_{1, 1};
    std::optional<Zoom> chosen_;
};

} // namespace coverdisc::mapmaker
