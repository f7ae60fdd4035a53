// Where everything in the windows is, and how it is drawn.
#include "acorn/colours.hpp"
#include "acorn/look.hpp"
#include "formats/base/text.hpp"
#include "shell/launcher/icon_windows.hpp"
#include "ui/wrap.hpp"

#include <fmt/format.h>

namespace coverdisc::shell::launcher {
namespace {

using namespace acorn;

constexpr int scroll_bar_thickness = 11;
constexpr int column_width = 100;
/// 132 OS units high.
constexpr Rect icon_bar{0, 223, screen_size.width, 33};
constexpr Rect hint_line{4, 202, screen_size.width - 8, line_height};
constexpr int title_columns = 32;

constexpr Rect window_area(int y, int height) {
    return {4, y, screen_size.width - 8 - scroll_bar_thickness + 1, height};
}

/// With its scroll bar.
constexpr Rect work_area_of(Rect area) {
    return {area.x, area.y, area.width + scroll_bar_thickness - 1, area.height};
}

Rect up_box(Rect area) {
    return close_box(area).moved({title_height, 0});
}

} // namespace

IconWindows::IconWindows(Effects& effects)
    : effects_(&effects),
      windows_{{
          {"coverdisc", "", {window_area(16, 64), {column_width, 32}}},
          {"Games in progress",
           "A game that you leave is kept here.",
           {window_area(98, 41), {column_width, 41}}},
          {"Recent",
           "Drop a folder, disc image or archive on this window, or click Open.",
           {window_area(157, 41), {column_width, 41}}},
          {"", "There is nothing here.", {window_area(14, 185), {column_width, 37}}},
          {"Icon bar", "", {{0, icon_bar.y + 1, icon_bar.width, 32}, {53, 32}}},
      }} {}

void IconWindows::lay_out() {
    ui::Widgets tools;
    for (const Part part : parts_in_view()) {
        if (part != bar) {
            tools.emplace_back(windows_[part].icons.scroll_bar(scroll_bar_thickness));
        }
    }
    if (shows_filer_) {
        const Rect area = windows_[filer].icons.area();
        tools.emplace_back(ui::HotSpot{close_box(area), close_});
        tools.emplace_back(ui::HotSpot{up_box(area), go_up_});
    }
    tools_.show(std::move(tools));
}

/// About whatever the pointer is over, or else what is chosen.
std::array<std::string, 2> IconWindows::hint() const {
    const Rect area = windows_[filer].icons.area();
    if (shows_filer_ && pointer_ && close_box(area).contains(*pointer_)) {
        return {"Close this window", "Escape does the same."};
    }
    if (shows_filer_ && pointer_ && up_box(area).contains(*pointer_)) {
        return {"Go to the folder above", "Backspace does the same."};
    }
    const auto spot = pointer_ ? spot_at(*pointer_) : std::nullopt;
    const Item* const item =
        spot ? &windows_[spot->part].icons.items()[spot->index] : chosen_item();
    if (item == nullptr) {
        return {"", "Backspace goes to the folder above."};
    }
    const bool is_on_bar = (spot ? spot->part : focus_) == bar;
    const char* const how = !pointer_ ? "Press Return" : is_on_bar ? "Click" : "Double-click";
    const ItemKind& kind = item->kind;
    return {item->heading.empty() ? item->name : item->heading,
            fmt::format("{}{}{} to {}.", kind.description, kind.description.empty() ? "" : ". ",
                        how, kind.verb)};
}

void IconWindows::draw_window(Painter& painter, Part part, bool has_keyboard) const {
    const Window& window = windows_[part];
    const Rect area = window.icons.area();
    // A path's end matters most.
    const int room = part == filer ? title_columns : area.width / cell;
    const std::string title = ui::shortened_in_front(text::printable(window.title), room);
    acorn::draw_window(painter, work_area_of(area), title, has_keyboard && focus_ == part);
    if (part == filer) {
        draw_close_box(painter, area);
        painter.box(up_box(area), colours::pale_grey);
        painter.text(up_box(area), "⇧", colours::black, ui::Align::centre);
    }
    window.icons.draw(painter, focus_ == part);
    if (window.icons.items().empty()) {
        const std::vector<std::string> lines = ui::wrap(window.when_empty, area.width / cell);
        Rect line = area.centred({area.width, static_cast<int>(lines.size()) * line_height});
        line.height = line_height;
        for (const std::string& words : lines) {
            painter.text(line, words, colours::dark_blue, ui::Align::centre);
            line.y += line_height;
        }
    }
}

void IconWindows::draw(Painter& painter, bool has_keyboard, const std::string& notice) const {
    painter.fill(screen_bounds, colours::dark_grey);
    painter.fill(icon_bar, colours::pale_grey);
    painter.fill({icon_bar.x, icon_bar.y, icon_bar.width, 1}, colours::black);
    for (const Part part : parts_in_view()) {
        part == bar ? windows_[bar].icons.draw(painter, focus_ == bar)
                    : draw_window(painter, part, has_keyboard);
    }
    draw_form(painter, tools_);
    if (has_keyboard) {
        const auto [first, second] = notice.empty() ? hint() : std::array<std::string, 2>{notice};
        painter.text(hint_line, text::printable(first), colours::white, ui::Align::centre);
        painter.text(hint_line.moved({0, line_height}), second, colours::cream, ui::Align::centre);
    }
}

} // namespace coverdisc::shell::launcher
