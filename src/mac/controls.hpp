// How the Mac draws controls.
#pragma once

#include "mac/screen.hpp"
#include "ui/form.hpp"

#include <string>
#include <vector>

namespace coverdisc::mac {

inline constexpr int button_height = 20;
inline constexpr int line_height = 16;
inline constexpr int scroll_bar_thickness = 16;

/// Breaks text into lines of the system font.
std::vector<std::string> wrap_label(const Fonts& fonts, std::string_view text, int width);

/// Keeps half of the pixels in `area`, which is how anything unavailable is shown.
void dim(Screen& screen, Rect area);

/// `caret_shows` is the phase of the caret's blink.
void draw_form(Screen& screen, const ui::Form& form, bool caret_shows = true);

} // namespace coverdisc::mac
