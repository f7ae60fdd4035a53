#include "ui/drag_scroller.hpp"

#include <cstdlib>
#include <utility>

namespace coverdisc::ui {
namespace {

/// A hand that shakes by less than this is still clicking.
constexpr int drag_threshold = 4;

} // namespace

DragScroller::Gesture DragScroller::handle(const Event& event, Rect area, bool can_scroll) {
    if (const auto* press = std::get_if<event::ButtonDown>(&event)) {
        held_at_ = area.contains(press->at) ? std::optional{press->at} : std::nullopt;
        has_dragged_ = false;
    } else if (const auto* release = std::get_if<event::ButtonUp>(&event)) {
        if (std::exchange(held_at_, std::nullopt) && !has_dragged_) {
            return {{}, *release};
        }
    } else if (const auto* move = std::get_if<event::PointerMoved>(&event);
               move != nullptr && held_at_ && can_scroll) {
        const Point pull = *held_at_ - move->at;
        if (has_dragged_ || std::abs(pull.x) + std::abs(pull.y) >= drag_threshold) {
            has_dragged_ = true;
            held_at_ = move->at;
            return {pull};
        }
    }
    return {};
}

} // namespace coverdisc::ui
