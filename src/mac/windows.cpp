#include "mac/windows.hpp"

#include "roms-free/roms.hpp"

#include <map>
#include <stdexcept>

namespace coverdisc::mac {
namespace {

void draw_stripes(Screen& screen, Rect content) {
    for (int y = content.y - 15; y <= content.y - 5; y += 2) {
        screen.paint({content.x + 1, y, content.width - 2, 1});
    }
}

} // namespace

void draw_desktop(Screen& screen) {
    screen.fill(screen_bounds, patterns::grey);
}

void draw_round_corners(Screen& screen) {
    int row = 0;
    for (const int width : {5, 3, 2, 1, 1}) {
        for (const int y : {row, screen_size.height - 1 - row}) {
            screen.paint({0, y, width, 1});
            screen.paint({screen_size.width - width, y, width, 1});
        }
        ++row;
    }
}

void draw_window(Screen& screen, const WindowFrame& window) {
    const Rect content = window.content;
    const Rect whole{content.x - 1, content.y - title_bar_height, content.width + 2,
                     content.height + title_bar_height + 1};
    screen.paint({whole.right(), whole.y + 1, 1, whole.height});
    screen.paint({whole.x + 1, whole.bottom(), whole.width, 1});
    screen.box(whole);
    screen.paint({whole.x, content.y - 1, whole.width, 1});

    const Font& font = screen.fonts().system;
    const std::string title = shortened(font, window.title, content.width - 64);
    const int width = string_width(font, title);
    const Point pen{content.x + (content.width - width) / 2, content.y - 5};
    if (window.is_active) {
        draw_stripes(screen, content);
        screen.erase({pen.x - 6, content.y - 15, width + 12, 11});
    }
    if (window.is_active && window.has_close_box) {
        const Rect close = window.close_box();
        screen.erase({close.x - 1, close.y, close.width + 2, close.height});
        screen.frame(close);
    }
    screen.draw_string(pen, title, font);
}

void draw_dialogue_frame(Screen& screen, Rect content) {
    screen.box(content.inset(-8));
    screen.frame(content.inset(-5));
    screen.frame(content.inset(-4));
}

const Bits& icon(std::string_view name) {
    static const auto icons = [] {
        std::map<std::string, Bits, std::less<>> all;
        for (const char* path : {"mac/icons.txt", "mac/controls.txt"}) {
            for (const auto& [art_name, art] : roms::art(path)) {
                all.emplace(art_name, to_bits(art));
            }
        }
        return all;
    }();
    return icons.at(std::string{name});
}

PointerShape arrow_pointer() {
    static const Art art = roms::art("mac/controls.txt").at("pointer");
    return {to_image(art, {{'#', Rgb::from_hex(0)}, {'o', Rgb::from_hex(0xFFFFFF)}}), {1, 1}};
}

} // namespace coverdisc::mac
