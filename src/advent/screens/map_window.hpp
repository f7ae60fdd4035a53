#pragma once

#include "advent/telling/chart.hpp"
#include "core/event.hpp"
#include "mac/windows.hpp"
#include "ui/drag_scroller.hpp"
#include "ui/widgets.hpp"

#include <functional>

namespace coverdisc::advent {

/// What has been walked, a level at a time, beside a compass to walk on by.
class MapWindow {
public:
    static constexpr Rect content{4, 41, 502, 107};

    /// Goes back to the player's own room.
    void follow(const Game& game);
    /// Dragging moves the map.
    void handle(const Event& event);

    void add_controls(ui::Widgets& widgets, const Game& game,
                      const std::function<ui::Action(Direction)>& go);
    void draw(mac::Screen& screen, const Game& game) const;

private:
    void show_level(const Game& game, int level);

    int level_ = 0;
    Point centre_; ///< In pixels of the whole chart.
    ui::DragScroller drag_;
};

} // namespace coverdisc::advent
