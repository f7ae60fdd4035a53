#pragma once

#include "core/event.hpp"
#include "ui/grip.hpp"
#include "ui/widgets.hpp"

namespace coverdisc::shell {

/// A window onto something that may be larger. What is smaller is in the middle of it.
class Pane {
public:
    /// `line` is how far an arrow scrolls.
    void lay_out(Rect area, Size content, int line);

    Rect area() const { return area_; }
    /// Where the content's top left corner is on the screen.
    Point origin() const;
    /// How far it can scroll each way.
    Point range() const;

    void scroll(Point by);
    /// For content that is about to change size: what is in the middle stays there.
    void rescale(Size content);
    /// Keys, the wheel and dragging. True for a plain click.
    bool handle(const Event& event);

    /// Along the right or the bottom of the area, outside it.
    ui::ScrollBar vertical_bar(int thickness);
    ui::ScrollBar horizontal_bar(int thickness);

private:
    int page() const { return std::max(line_, area_.height / line_ * line_ - line_); }
    Point step_for(KeyCode key) const;

    Rect area_;
    Size content_;
    Point offset_;
    int line_ = 1;
    ui::Grip grip_;
};

} // namespace coverdisc::shell
