#include "acorn/look.hpp"

#include "acorn/colours.hpp"
#include "acorn/sound.hpp"
#include "formats/base/text.hpp"
#include "roms-free/roms.hpp"
#include "ui/wrap.hpp"

#include <algorithm>
#include <utility>

namespace coverdisc::acorn {
namespace {

using namespace colours;
using ui::Align;

constexpr int padding = 3;

Rect padded(Rect box) {
    return {box.x + padding, box.y, box.width - 2 * padding, box.height};
}

/// Where a button's label is. In the error box, OK has the odd pixel on its left, and Cancel on its
/// right.
Rect label_of(const ui::Button& button) {
    const int width = std::min(text_width(button.label), button.box.width);
    return {button.box.x + (button.box.width - width + (button.is_default() ? 1 : 0)) / 2,
            button.box.y, width, button.box.height};
}

void underline_shortcut(Painter& painter, const ui::Button& button, Colour ink) {
    const auto letter = button.shortcut ? button.shortcut->character() : std::nullopt;
    // An underlined plus sign would be another sign altogether.
    if (!letter || *letter < U'0') {
        return;
    }
    const std::u32string label = text::decode(text::lower_case(button.label));
    if (const auto index = label.find(*letter); index != std::u32string::npos) {
        const Rect words = label_of(button).centred({text_width(button.label), cell - 1});
        painter.fill({words.x + static_cast<int>(index) * cell + 1, words.bottom() + 1, 6, 1}, ink);
    }
}

void draw(Painter& painter, const ui::Label& label, ui::WidgetState /*state*/) {
    Rect line{label.box.x, label.box.y, label.box.width, cell};
    for (const std::string& text : ui::wrap(label.text, label.box.width / cell)) {
        if (line.bottom() <= label.box.bottom()) {
            painter.text(line, text, black, label.align);
        }
        line.y += line_height;
    }
}

void draw(Painter& painter, const ui::Button& button, ui::WidgetState state) {
    const bool down = state.pressed || button.selected;
    const Colour resting = button.is_default() && button.action ? cream : white;
    const Colour face = down && button.action ? black : resting;
    const Colour ink = button.action ? ink_on(face) : light_grey;
    painter.fill(button.box, face);
    painter.outline(button.box, button.action ? black : light_grey);
    painter.text(label_of(button), button.label, ink, Align::left);
    underline_shortcut(painter, button, ink);
    if (state.focused) {
        painter.outline(button.box.inset(-1), black);
    }
}

void draw(Painter& painter, const ui::Chooser& chooser, ui::WidgetState state) {
    const Rect box = chooser.box;
    const Rect back{box.x, box.y, box.height, box.height};
    const Rect on = back.moved({box.width - box.height, 0});
    painter.box(box, state.focused ? cream : white);
    painter.text(box, chooser.options[chooser.value], black, Align::centre);
    for (const auto& [end, arrow] : {std::pair{back, "⇦"}, std::pair{on, "⇨"}}) {
        painter.box(end, light_grey);
        painter.text(end, arrow, black, Align::centre);
    }
}

void draw(Painter& painter, const ui::CheckBox& check, ui::WidgetState state) {
    const std::string name =
        std::string{check.is_radio ? "radio" : "option"} + (check.value ? "-on" : "-off");
    Sprite mark = tool_sprite(name, painter.mode());
    const auto recolour = [&](Colour from, Colour to) {
        std::ranges::replace(mark.pixels.cells(), to_byte(from), to_byte(to));
    };
    if (!check.on_change) {
        recolour(black, light_grey);
    } else if (state.focused) {
        recolour(white, cream);
    }
    const Point corner{check.box.x, check.box.centre().y - mark.size().height / 2};
    const int indent = std::max(painter.mode().across(50), mark.size().width + 3);
    painter.sprite(corner, mark);
    painter.text({corner.x + indent, corner.y + 1, check.box.width - indent, cell}, check.label,
                 check.on_change ? black : mid_grey, Align::left);
}

void draw(Painter& painter, const ui::ScrollBar& bar, ui::WidgetState /*state*/) {
    draw_scroll_bar(painter, bar);
}

void draw(Painter& /*painter*/, const ui::HotSpot& /*spot*/, ui::WidgetState /*state*/) {}

void draw(Painter& painter, const ui::Slider& slider, ui::WidgetState state) {
    constexpr int knob_width = 7;
    const Rect box = slider.box;
    const int along = slider.offset(box.width - knob_width);
    const Rect track{box.x, box.centre().y - 3, box.width, 7};
    painter.box(track, white);
    painter.fill({track.x + 1, track.y + 1, along, track.height - 2}, dark_grey);
    painter.box({box.x + along, box.y + 1, knob_width, box.height - 2},
                state.focused ? cream : light_grey);
}

/// Text that is too long slides left, to keep the caret in view.
void draw(Painter& painter, const ui::Field& field, ui::WidgetState state) {
    const int indent = painter.mode().across(8);
    const int columns = (field.box.width - 2 * indent) / cell;
    const int hidden = state.focused ? std::max(0, state.caret - columns) : 0;
    const std::u32string letters = text::decode(field.text);
    const Point start{field.box.x + indent, field.box.y + (field.box.height - cell + 1) / 2};
    painter.box(field.box, white);
    const std::u32string shown =
        letters.substr(std::min<std::size_t>(hidden, letters.size()), columns);
    if (state.is_selected) {
        painter.fill(Rect::at(start, {static_cast<int>(shown.size()) * cell, cell}).inset(-1),
                     black);
    }
    painter.text(start, text::encode(shown), state.is_selected ? white : black);
    if (state.focused && !state.is_selected) {
        const Point top = start + Point{(state.caret - hidden) * cell, 0};
        painter.fill(Rect::at(top, {1, cell}), red);
        for (const Point serif : {Point{-1, -1}, Point{1, -1}, Point{-1, cell}, Point{1, cell}}) {
            painter.dot(top + serif, red);
        }
    }
}

void draw(Painter& painter, const ui::List& list, ui::WidgetState /*state*/) {
    painter.box(list.box.inset(-1), white);
    list.for_each_shown([&](const std::string& text, Rect row, bool is_chosen) {
        const Colour face = is_chosen ? black : white;
        painter.fill(row, face);
        painter.text(padded(row), text, ink_on(face), Align::left);
    });
}

PointerShape pointer_called(const std::string& name, Point hot_spot) {
    // The pointer is a hardware sprite, with three colours of its own.
    static const ArtSheet sheet = roms::art("acorn/pointer.txt");
    return {to_image(sheet.at(name), {{'o', Rgb::from_hex(0x00FFFF)},
                                      {'#', Rgb::from_hex(0x000099)},
                                      {'w', Rgb::from_hex(0xFFFFFF)}}),
            hot_spot};
}

} // namespace

int button_width(std::string_view label) {
    return text_width(label) + 2 * padding + 2;
}

void draw_tool(Painter& painter, Rect box, std::string_view name) {
    const Sprite& mark = tool_sprite(name, painter.mode());
    painter.box(box, light_grey);
    painter.sprite(box.centred(mark.size()).top_left(), mark);
}

void draw_title_bar(Painter& painter, Rect bar, std::string_view title, bool has_keyboard) {
    painter.box(bar, has_keyboard ? cream : light_grey);
    painter.text(padded(bar), title, black, Align::centre);
}

void draw_scroll_bar(Painter& painter, const ui::ScrollBar& bar) {
    const Mode mode = painter.mode();
    const bool is_vertical = bar.is_vertical();
    const Rect first = bar.arrow(-1);
    const Rect last = bar.arrow(1);
    Rect slider = bar.thumb();
    if (bar.most == 0 && is_vertical) {
        slider = {first.x, first.bottom(), first.width, last.y - first.bottom()};
    } else if (bar.most == 0) {
        slider = {first.right(), first.y, last.x - first.right(), first.height};
    }
    const Point gap = slider_gap(is_vertical, mode);
    painter.box(bar.box, mid_grey);
    painter.box(
        {slider.x + gap.x, slider.y + gap.y, slider.width - 2 * gap.x, slider.height - 2 * gap.y},
        pale_grey);
    draw_tool(painter, first, is_vertical ? "up" : "left");
    draw_tool(painter, last, is_vertical ? "down" : "right");
}

void draw_window(Painter& painter, Rect work_area, std::string_view title, bool has_keyboard) {
    painter.box(work_area.inset(-1), pale_grey);
    draw_title_bar(painter, title_bar(work_area), title, has_keyboard);
}

Rect close_box(Rect work_area) {
    return Rect::at(title_bar(work_area).top_left(), tool_size(mode_13));
}

void draw_close_box(Painter& painter, Rect work_area) {
    draw_tool(painter, close_box(work_area), "close");
}

void draw_form(Painter& painter, const ui::Form& form) {
    for (std::size_t i = 0; i < form.widgets().size(); ++i) {
        std::visit([&](const auto& widget) { draw(painter, widget, form.state(i)); },
                   form.widgets()[i]);
    }
}

effect::Sound beep() {
    return synthesise({{Voice::beep, 523, 25}});
}

PointerShape arrow_pointer(Mode mode) {
    return pointer_called(mode == mode_13 ? "arrow" : "narrow-arrow", {0, 0});
}

PointerShape hourglass_pointer() {
    return pointer_called("hourglass", {8, 6});
}

} // namespace coverdisc::acorn
