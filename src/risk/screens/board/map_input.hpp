#pragma once

#include "core/event.hpp"
#include "risk/screens/board/map_view.hpp"
#include "ui/drag_scroller.hpp"
#include "ui/widgets.hpp"

#include <optional>

namespace coverdisc::risk {

/// Points at territories and scrolls the map, by mouse or by keyboard.
class MapInput {
public:
    struct Pick {
        std::optional<Territory> territory; ///< Nothing for the sea.
        bool all_out = false;               ///< With Adjust, or Shift.
    };

    explicit MapInput(MapView& view) : view_(&view) {}

    /// Tab steps through `choices`, or through every territory if there are none.
    std::optional<Pick> handle(const Event& event, const Game& game, const Territories& choices);

    std::optional<Territory> pointed() const { return pointed_; }
    /// The mouse's position, unless the keyboard has pointed since it last moved.
    std::optional<Point> pointer() const { return pointer_; }

    /// An arrow at each edge beyond which there is more map.
    ui::Widgets scroll_buttons() const;

private:
    std::optional<Pick> key(Key key, const Game& game, const Territories& choices);

    void point_with_keys(Territory t);

    MapView* view_;
    std::optional<Territory> pointed_;
    std::optional<Point> pointer_;
    ui::DragScroller drag_;
};

} // namespace coverdisc::risk
