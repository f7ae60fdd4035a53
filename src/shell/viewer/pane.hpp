#pragma once

#include "core/event.hpp"
#include "ui/drag_scroller.hpp"
#include "ui/viewport.hpp"

namespace coverdisc::shell {

/// The viewer's view of a picture or a text, which the keys, the wheel and dragging scroll.
class Pane : public ui::Viewport {
public:
    /// How far an arrow scrolls.
    void set_line(int line) { line_ = line; }
    /// For content that changes size: what is in the middle stays there.
    void rescale(Size content);
    /// True for a plain click.
    bool handle(const Event& event);

    ui::ScrollBar vertical_bar(int thickness) { return right_bar(thickness, page(), line_); }
    ui::ScrollBar horizontal_bar(int thickness) {
        return bottom_bar(thickness, area().width - line_, line_);
    }

private:
    int page() const { return std::max(line_, area().height / line_ * line_ - line_); }
    Point step_for(KeyCode key) const;

    int line_ = 1;
    ui::DragScroller drag_;
};

} // namespace coverdisc::shell
