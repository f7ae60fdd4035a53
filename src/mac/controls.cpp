#include "mac/controls.hpp"

#include "formats/base/text.hpp"
#include "mac/art.hpp"
#include "mac/frames.hpp"

#include <algorithm>

namespace coverdisc::mac {
namespace {

constexpr std::array ring_corner{5, 3, 2, 1, 1};
constexpr std::array large_corner{3, 1, 1};
constexpr std::array small_corner{2, 1};
constexpr int label_baseline = 12;

/// With the line in the middle of the box's height.
void draw_line(Screen& screen, Rect box, std::string_view text, ui::Align align) {
    const Font& font = screen.fonts().system;
    const std::string shown = shortened(font, text, box.width);
    const int indent = ui::indent(align, box.width - string_width(font, shown));
    screen.draw_string({box.x + indent, box.y + (box.height - line_height) / 2 + label_baseline},
                       shown, font);
}

/// The Mac had no keyboard focus to show, so this is invented.
void draw_focus(Screen& screen, Rect box) {
    screen.fill({box.x, box.bottom() + 1, box.width, 1}, patterns::grey, Mode::paint);
}

void draw(Screen& screen, const ui::Label& label, ui::WidgetState /*state*/) {
    Rect line{label.box.x + 1, label.box.y, label.box.width - 1, line_height};
    for (const std::string& text : wrap(screen.fonts().system, label.text, line.width)) {
        if (line.bottom() <= label.box.bottom()) {
            draw_line(screen, line, text, label.align);
        }
        line.y += line_height;
    }
}

void draw(Screen& screen, const ui::Button& button, ui::WidgetState state) {
    const Rect box = button.box;
    if (button.is_default()) {
        screen.fill_rounded(box.inset(-4), ring_corner, Mode::paint);
        screen.fill_rounded(box.inset(-1), large_corner, Mode::erase);
    }
    const Insets corner = box.height >= button_height ? Insets{large_corner} : Insets{small_corner};
    screen.fill_rounded(box, corner, Mode::paint);
    screen.fill_rounded(box.inset(1), small_corner, Mode::erase);
    draw_line(screen, box, button.label, ui::Align::centre);
    if (!button.action) {
        dim(screen, {box.x + 3, box.y + 1, box.width - 6, box.height - 2});
    }
    if (state.pressed || button.selected) {
        screen.fill_rounded(box, corner, Mode::invert);
    }
    if (state.focused) {
        draw_focus(screen, {box.x + 5, box.y, box.width - 10, box.height - 4});
    }
}

void draw_check_square(Screen& screen, Rect square, bool is_on, bool is_pressed) {
    screen.box(square);
    if (is_pressed) {
        screen.frame(square.inset(1));
    }
    for (int i = 0; i < square.width && is_on; ++i) {
        screen.paint({square.x + i, square.y + i, 1, 1});
        screen.paint({square.x + i, square.bottom() - 1 - i, 1, 1});
    }
}

void draw_radio_circle(Screen& screen, Rect square, bool is_on, bool is_pressed) {
    constexpr std::array circle{4, 2, 1, 1};
    constexpr std::array dot{1};
    screen.fill_rounded(square, circle, Mode::paint);
    screen.fill_rounded(square.inset(is_pressed ? 2 : 1),
                        is_pressed ? Insets{small_corner} : Insets{large_corner}, Mode::erase);
    if (is_on) {
        screen.fill_rounded(square.inset(3), dot, Mode::paint);
    }
}

void draw(Screen& screen, const ui::CheckBox& check, ui::WidgetState state) {
    const Rect square{check.box.x + 2, check.box.y + 2, 12, 12};
    if (check.is_radio) {
        draw_radio_circle(screen, square, check.value, state.pressed);
    } else {
        draw_check_square(screen, square, check.value, state.pressed);
    }
    const Rect words{check.box.x + 18, check.box.y, check.box.width - 18, line_height};
    draw_line(screen, words, check.label, ui::Align::left);
    if (!check.on_change) {
        dim(screen, words);
    }
    if (state.focused) {
        draw_focus(screen, square);
    }
}

void draw(Screen& screen, const ui::HotSpot& spot, ui::WidgetState state) {
    if (state.pressed) {
        screen.invert(spot.box.inset(1));
    }
}

/// `pointing` is one of the four ways.
void draw_arrow_box(Screen& screen, Rect box, Point pointing, bool is_held) {
    screen.box(box);
    const Bits& up = icon(is_held ? "held-arrow" : "arrow");
    for_each_point(up.bounds(), [&](Point p) {
        const int across = 1 + p.x;
        // A horizontal arrow lies one pixel nearer to its end of the bar.
        const int from_tip = (pointing.x == 0 ? 2 : 1) + p.y;
        const int along = pointing.x + pointing.y < 0 ? from_tip : 15 - from_tip;
        const Point at = pointing.x == 0 ? Point{across, along} : Point{along, across};
        if (up[p] != 0) {
            screen.paint(Rect::at(box.top_left() + at, {1, 1}));
        }
    });
}

void draw(Screen& screen, const ui::ScrollBar& bar, ui::WidgetState state) {
    screen.box(bar.box);
    if (bar.most > 0) {
        screen.fill(bar.box.inset(1), patterns::light_grey);
        screen.box(bar.thumb().intersection(bar.box.inset(1)));
    }
    for (const int end : {-1, 1}) {
        const Rect arrow = bar.arrow(end);
        draw_arrow_box(screen, arrow, bar.is_vertical() ? Point{0, end} : Point{end, 0},
                       state.pressed && arrow.contains(state.pointer));
    }
    if (state.thumb_outline) {
        screen.dotted_frame(state.thumb_outline->intersection(bar.box.inset(1)));
    }
}

void draw(Screen& screen, const ui::Chooser& chooser, ui::WidgetState state) {
    const Rect box = chooser.box;
    screen.box(box);
    const Rect words{box.x + box.height, box.y, box.width - 2 * box.height, box.height};
    draw_line(screen, words, chooser.options[chooser.value], ui::Align::centre);
    draw_arrow_box(screen, {box.x, box.y, box.height, box.height}, {-1, 0}, false);
    draw_arrow_box(screen, {words.right(), box.y, box.height, box.height}, {1, 0}, false);
    if (state.focused) {
        draw_focus(screen, box);
    }
}

/// After the Control Panel's: a slot, and a knob that rides on it.
void draw(Screen& screen, const ui::Slider& slider, ui::WidgetState state) {
    constexpr int knob_width = 7;
    constexpr std::array nick{1};
    const Rect box = slider.box;
    const Rect slot{box.x, box.centre().y - 2, box.width, 5};
    screen.fill_rounded(slot, nick, Mode::paint);
    screen.fill(slot.inset(1), patterns::grey);
    const Rect knob{box.x + slider.offset(box.width - knob_width), box.y, knob_width, box.height};
    screen.fill_rounded(knob, nick, Mode::paint);
    if (!state.focused) {
        screen.erase(knob.inset(1));
    }
}

void draw(Screen& screen, const ui::Field& field, ui::WidgetState state) {
    screen.box(field.box.inset(-3));
    const Font& font = screen.fonts().system;
    const int caret =
        string_width(font, text::encode(text::decode(field.text).substr(0, state.caret)));
    // Text that is too long slides left, to keep the caret in view.
    const int left = field.box.x - std::max(0, caret + 1 - field.box.width);
    const Clipping to_field{screen, field.box};
    const int width =
        screen.draw_string({left + 1, field.box.y + label_baseline}, field.text, font);
    if (state.is_selected) {
        screen.invert({left, field.box.y, width + 1, line_height});
    } else if (state.focused) {
        screen.invert({left + caret, field.box.y, 1, line_height});
    }
}

/// The only lists are of files, as in Standard File.
void draw(Screen& screen, const ui::List& list, ui::WidgetState /*state*/) {
    draw_plain_frame(screen, list.box);
    list.for_each_shown([&](const std::string& text, Rect row, bool is_chosen) {
        const bool is_folder = text.ends_with('/');
        screen.copy_bits(row.top_left() + Point{3, 0},
                         icon(is_folder ? "small-folder" : "small-document"));
        draw_line(screen, {row.x + 22, row.y, row.width - 24, row.height},
                  text.substr(0, text.size() - (is_folder ? 1 : 0)), ui::Align::left);
        if (is_chosen) {
            screen.invert(row);
        }
    });
}

} // namespace

void dim(Screen& screen, Rect area) {
    screen.fill(area, patterns::grey, Mode::erase);
}

void draw_control(Screen& screen, const ui::Widget& widget, ui::WidgetState state) {
    std::visit([&](const auto& control) { draw(screen, control, state); }, widget);
}

void draw_form(Screen& screen, const ui::Form& form, bool caret_shows) {
    for (std::size_t i = 0; i < form.widgets().size(); ++i) {
        ui::WidgetState state = form.state(i);
        state.focused =
            state.focused && (caret_shows || !std::holds_alternative<ui::Field>(form.widgets()[i]));
        draw_control(screen, form.widgets()[i], state);
    }
}

} // namespace coverdisc::mac
