#pragma once

#include "core/event.hpp"

#include <optional>

namespace coverdisc::ui {

/// Tells a click on a map from a drag that scrolls it.
class DragScroller {
public:
    struct Gesture {
        Point pull; ///< How far to scroll, so that the map stays under the pointer.
        std::optional<event::ButtonUp> click;
    };

    /// Only a press within `area` takes hold. Where nothing can scroll, every press is a click.
    Gesture handle(const Event& event, Rect area, bool can_scroll = true);

private:
    std::optional<Point> held_at_;
    bool has_dragged_ = false;
};

} // namespace coverdisc::ui
