// The desktop and its windows, as System 4.1 drew them. Each window is given by its content.
#pragma once

#include "core/program.hpp"
#include "mac/screen.hpp"

#include <string_view>

namespace coverdisc::mac {

inline constexpr int menu_bar_height = 20;
inline constexpr int title_bar_height = 19;

void draw_desktop(Screen& screen);
/// Blacks out the screen's corners. Call it last, since they cover everything else.
void draw_round_corners(Screen& screen);

struct WindowFrame {
    Rect content;
    std::string title;
    bool is_active = true;
    bool has_close_box = true;

    Rect close_box() const { return {content.x + 8, content.y - 15, 11, 11}; }
};

/// Leaves the content white.
void draw_window(Screen& screen, const WindowFrame& window);
void draw_dialogue_frame(Screen& screen, Rect content);

/// One of the pictures in roms-free/mac/icons.txt.
const Bits& icon(std::string_view name);

PointerShape arrow_pointer();

} // namespace coverdisc::mac
