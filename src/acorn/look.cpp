#include "acorn/look.hpp"

#include "acorn/colours.hpp"
#include "formats/base/text.hpp"
#include "roms-free/roms.hpp"
#include "ui/wrap.hpp"

#include <algorithm>
#include <utility>

namespace coverdisc::acorn {
namespace {

using namespace colours;
using ui::Align;

constexpr ui::MenuMetrics menu_metrics{.item_height = row_height, .separator_height = 6};
constexpr int tick_column = 10;
constexpr int padding = 3;

Rect padded(Rect box) {
    return {box.x + padding, box.y, box.width - 2 * padding, box.height};
}

/// RISC OS writes Control as a caret.
std::string shortcut_label(const std::optional<Key>& key) {
    if (!key) {
        return "";
    }
    return (key->ctrl ? "^" : "") + key_cap(key->code);
}

void draw_title_bar(Painter& painter, Rect below, std::string_view title, Colour colour) {
    const Rect bar{below.x - 1, below.y - title_height - 1, below.width + 2, title_height + 1};
    painter.box(bar, colour);
    painter.text(padded(bar), title, black, Align::centre);
}

void underline_shortcut(Painter& painter, const ui::Button& button, Colour ink) {
    const auto letter = button.shortcut ? button.shortcut->character() : std::nullopt;
    // An underlined plus sign would be another sign altogether.
    if (!letter || *letter < U'0') {
        return;
    }
    const std::u32string label = text::decode(text::lower_case(button.label));
    if (const auto index = label.find(*letter); index != std::u32string::npos) {
        const Rect words = button.box.centred({text_width(button.label), cell - 1});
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
    const Colour resting = button.is_default() ? cream : white;
    const Colour face = down ? dark_blue : resting;
    const Colour ink = button.action ? ink_on(face) : mid_grey;
    painter.fill(button.box, button.action ? face : pale_grey);
    painter.outline(button.box, button.action ? black : mid_grey);
    painter.text(button.box, button.label, ink, Align::centre);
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
    const Rect square{check.box.x, check.box.centre().y - 5, 11, 11};
    const Colour ink = check.on_change ? black : dark_grey;
    painter.box(square, state.focused ? cream : white);
    painter.text(square, check.value ? "✓" : "", ink, Align::centre);
    painter.text({square.right() + padding, check.box.y, check.box.width - 14, check.box.height},
                 check.label, ink, Align::left);
}

void draw(Painter& painter, const ui::ScrollBar& bar, ui::WidgetState /*state*/) {
    painter.box(bar.box, mid_grey);
    painter.box(bar.most > 0 ? bar.thumb() : bar.box, pale_grey);
    const auto [back, forward] = bar.is_vertical() ? std::pair{"⇧", "⇩"} : std::pair{"⇦", "⇨"};
    for (const int end : {-1, 1}) {
        const char* const arrow = end < 0 ? back : forward;
        painter.box(bar.arrow(end), light_grey);
        painter.text(bar.arrow(end), arrow, black, Align::centre);
    }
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

void draw(Painter& painter, const ui::Field& field, ui::WidgetState state) {
    painter.box(field.box, white);
    painter.text(padded(field.box), field.text, black, Align::left);
    if (state.focused) {
        const Rect inside = padded(field.box);
        const Rect stem{inside.x + state.caret * cell, inside.y + 2, 1, inside.height - 4};
        painter.fill(stem, red);
        painter.fill({stem.x - 1, stem.y, 3, 1}, red);
        painter.fill({stem.x - 1, stem.bottom() - 1, 3, 1}, red);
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

void draw_separator(Painter& painter, Rect item) {
    const int y = item.bottom() + menu_metrics.separator_height / 2;
    for (int x = item.x; x < item.right(); x += 8) {
        painter.fill({x, y, std::min(4, item.right() - x), 1}, black);
    }
}

} // namespace

int button_width(std::string_view label) {
    return text_width(label) + 2 * padding + 2;
}

ui::Menu make_menu(ui::MenuItems items, Point corner) {
    int widest = 0;
    for (const ui::MenuItem& item : items) {
        widest = std::max(widest, text_width(item.label + "  " + shortcut_label(item.shortcut)));
    }
    const Rect wanted{corner.x, corner.y + title_height, widest + tick_column + 3 * padding,
                      menu_metrics.height_of(items)};
    const Rect room{1, title_height + 1, screen_size.width - 2,
                    screen_size.height - title_height - 2};
    return {std::move(items), wanted.kept_inside(room), menu_metrics};
}

void draw_window(Painter& painter, Rect work_area, std::string_view title, bool has_keyboard) {
    painter.box(work_area.inset(-1), pale_grey);
    draw_title_bar(painter, work_area, title, has_keyboard ? cream : light_grey);
}

Rect close_box(Rect work_area) {
    constexpr int side = title_height + 1;
    return {work_area.x - 1, work_area.y - side, side, side};
}

void draw_close_box(Painter& painter, Rect work_area) {
    const Rect cross = close_box(work_area).inset(3);
    painter.box(close_box(work_area), pale_grey);
    painter.line(cross.top_left(), {cross.right() - 1, cross.bottom() - 1}, black);
    painter.line({cross.x, cross.bottom() - 1}, {cross.right() - 1, cross.y}, black);
}

void draw_form(Painter& painter, const ui::Form& form) {
    for (std::size_t i = 0; i < form.widgets().size(); ++i) {
        std::visit([&](const auto& widget) { draw(painter, widget, form.state(i)); },
                   form.widgets()[i]);
    }
}

void draw_menu(Painter& painter, const ui::Menu& menu, std::string_view title) {
    painter.box(menu.box().inset(-1), white);
    draw_title_bar(painter, menu.box(), title, light_grey);
    for (std::size_t i = 0; i < menu.items().size(); ++i) {
        const ui::MenuItem& item = menu.items()[i];
        const Rect row = menu.box_of(i);
        const Rect words{row.x + tick_column, row.y, row.width - tick_column - padding, row.height};
        const Colour face = menu.lit() == i ? black : white;
        const Colour ink = item.action ? ink_on(face) : dark_grey;
        painter.fill(words, face);
        painter.text(padded(words), item.label, ink, Align::left);
        painter.text(padded(words), shortcut_label(item.shortcut), ink, Align::right);
        painter.text(row.moved({1, 0}), item.ticked ? "✓" : "", black, Align::left);
        if (item.ends_group) {
            draw_separator(painter, row);
        }
    }
}

PointerShape arrow_pointer() {
    // The pointer is a hardware sprite, with two colours of its own.
    static const Art art = roms::art("acorn/pointer.txt").at("arrow");
    return {to_image(art, {{'o', Rgb::from_hex(0x00FFFF)}, {'#', Rgb::from_hex(0x000099)}}),
            {0, 0}};
}

} // namespace coverdisc::acorn
