#pragma once

#include "acorn/screen.hpp"
#include "formats/base/text_art.hpp"
#include "ui/widgets.hpp"

#include <initializer_list>
#include <string_view>

namespace coverdisc::acorn {

/// From one line of text to the next.
inline constexpr int line_height = 10;

int text_width(std::string_view text);

/// The colour that a character of text art stands for.
struct Ink {
    char symbol = 0;
    Colour colour;
};

/// Draws in pixels from the top left, which is how screens are laid out, by making the machine's
/// own calls.
class Painter {
public:
    explicit Painter(Screen& screen) : screen_(&screen) {}

    void clip(Rect area);
    void dot(Point at, Colour colour);
    /// Both ends are drawn.
    void line(Point from, Point to, Colour colour);
    void fill(Rect area, Colour colour);
    /// One pixel thick, just inside `area`.
    void outline(Rect area, Colour colour);
    /// Filled, with a black outline.
    void box(Rect area, Colour colour);
    void sprite(Point top_left, const Pixels& pixels);
    void art(Point top_left, const Art& art, std::initializer_list<Ink> inks);

    void text(Point top_left, std::string_view text, Colour colour);
    /// One line, in the middle of the area's height, and shortened to fit its width.
    void text(Rect area, std::string_view text, Colour colour, ui::Align align);

private:
    Screen* screen_;
};

} // namespace coverdisc::acorn
