#pragma once

#include "ui/widgets.hpp"

namespace coverdisc::ui {

/// An area of the screen that shows some content, such as a map or a page. Along each axis,
/// content that fits is centred, and content that does not can be scrolled as far as its edges.
class Viewport {
public:
    /// Keeps how far it has been scrolled, as far as the new sizes allow.
    void lay_out(Rect area, Size content);

    Rect area() const { return area_; }
    Size content_size() const { return content_; }
    /// Where the content's top left corner is on the screen.
    Point origin() const;
    /// The area, in the content's pixels. Where the content is centred, it reaches beyond that.
    Rect window() const { return area_.moved(origin() * -1); }

    /// How far it can scroll along each axis.
    Point range() const;
    bool can_scroll() const { return range() != Point{}; }
    bool can_scroll(Point direction) const { return clamped(offset_ + direction) != offset_; }
    /// Brings into view what lies `by` further on.
    void scroll(Point by) { offset_ = clamped(offset_ + by); }
    /// Scrolls a pixel of the content as near as it can go to a pixel of the screen.
    void align(Point in_content, Point on_screen);
    /// Scrolls as little as shows this part of the content.
    void reveal(Rect in_content);

    /// Just outside the area, sharing its outline. `page` and `line` are how far a click scrolls.
    ScrollBar right_bar(int thickness, int page, int line);
    ScrollBar bottom_bar(int thickness, int page, int line);

private:
    Point clamped(Point offset) const;

    Rect area_;
    Size content_;
    Point offset_;
};

} // namespace coverdisc::ui
