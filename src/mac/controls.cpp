#include "mac/controls.hpp"

#include "formats/base/text.hpp"
#include "mac/windows.hpp"
#include "ui/wrap.hpp"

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
    for (const std::string& text : wrap_label(screen.fonts(), label.text, line.width)) {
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

void draw(Screen& screen, const ui::CheckBox& check, ui::WidgetState state) {
    const Rect square{check.box.x + 2, check.box.y + 2, 12, 12};
    screen.box(square);
    if (state.pressed) {
        screen.frame(square.inset(1));
    }
    for (int i = 0; i < square.width && check.value; ++i) {
        screen.paint({square.x + i, square.y + i, 1, 1});
        screen.paint({square.x + i, square.bottom() - 1 - i, 1, 1});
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
    draw_line(screen, field.box.moved({1, 0}), field.text, ui::Align::left);
    if (state.focused) {
        const std::string before = text::encode(text::decode(field.text).substr(0, state.caret));
        const int x = std::min(string_width(screen.fonts().system, before), field.box.width);
        screen.invert({field.box.x + x, field.box.y, 1, line_height});
    }
}

/// What follows a tab in a row is set against the right.
void draw(Screen& screen, const ui::List& list, ui::WidgetState /*state*/) {
    screen.box(list.box.inset(-1));
    list.for_each_shown([&](const std::string& text, Rect row, bool is_chosen) {
        const auto columns = text::split(text, '\t');
        Rect words{row.x + 4, row.y, row.width - 8, row.height};
        if (columns.size() > 1) {
            draw_line(screen, words, columns[1], ui::Align::right);
            words.width -= string_width(screen.fonts().system, columns[1]) + 8;
        }
        draw_line(screen, words, columns[0], ui::Align::left);
        if (is_chosen) {
            screen.invert(row);
        }
    });
}

} // namespace

std::vector<std::string> wrap_label(const Fonts& fonts, std::string_view text, int width) {
    return ui::wrap(text, width, [&](char32_t c) { return glyph_for(fonts.system, c).advance; });
}

void dim(Screen& screen, Rect area) {
    screen.fill(area, patterns::grey, Mode::erase);
}

void draw_form(Screen& screen, const ui::Form& form, bool caret_shows) {
    for (std::size_t i = 0; i < form.widgets().size(); ++i) {
        ui::WidgetState state = form.state(i);
        state.focused =
            state.focused && (caret_shows || !std::holds_alternative<ui::Field>(form.widgets()[i]));
        std::visit([&](const auto& widget) { draw(screen, widget, state); }, form.widgets()[i]);
    }
}

} // namespace coverdisc::mac
