// How the RISC OS 3 desktop draws windows, menus and controls.
#pragma once

#include "acorn/painter.hpp"
#include "core/program.hpp"
#include "ui/form.hpp"
#include "ui/menu.hpp"

#include <string_view>

namespace coverdisc::acorn {

inline constexpr int title_height = 12;
inline constexpr int control_height = 15;
inline constexpr int row_height = 11;

int button_width(std::string_view label);

/// Lays out a menu with its title bar at `corner`, or as near as keeps it on the screen.
ui::Menu make_menu(ui::MenuItems items, Point corner);

void draw_window(Painter& painter, Rect work_area, std::string_view title, bool has_keyboard);
/// The tool at the left of a window's title bar.
Rect close_box(Rect work_area);
void draw_close_box(Painter& painter, Rect work_area);
void draw_form(Painter& painter, const ui::Form& form);
void draw_menu(Painter& painter, const ui::Menu& menu, std::string_view title);

PointerShape arrow_pointer();

} // namespace coverdisc::acorn
