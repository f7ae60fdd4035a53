#include "advent/screens/text_window.hpp"

#include "formats/base/text.hpp"
#include "mac/controls.hpp"
#include "mac/desktop.hpp"

#include <utility>

namespace coverdisc::advent {
namespace {

using mac::Console;

constexpr int button_row_height = 20;
constexpr int text_margin = 4;
constexpr int status_height = 11;

} // namespace

TextWindow::TextWindow(const Session& session, const ui::Window& map, Actions actions)
    : Window(mac::full_content,
             {.zoom_box = true, .size_box = true, .vertical_bar = true, .header = status_height}),
      session_(&session), map_(&map), actions_(std::move(actions)) {}

std::string TextWindow::title() const {
    return quest().game().adventure().name +
           (session_->is_trial() ? ": a trial. F5 goes back" : "");
}

Rect TextWindow::button_row() const {
    return {view().x, view().bottom() - button_row_height, view().width, button_row_height};
}

/// In lines.
ui::Scrolling TextWindow::scrolling() const {
    const int rows = console_.bounds().height / Console::cell.height;
    return {{0, console_.top()}, {0, console_.last_top()}, {0, 1}, {0, rows - 1}};
}

void TextWindow::lay_out() {
    // The text sits on the buttons' line, with a pixel to spare above and below.
    const int bottom = button_row().y - 2;
    const int rows = (bottom - view().y - 1) / Console::cell.height;
    const int columns = (view().width - text_margin) / Console::cell.width;
    console_.place({view().x + text_margin, bottom - rows * Console::cell.height}, rows,
                   std::min(columns, Console::most_columns));
    controls_.show(buttons());
}

ui::Widgets TextWindow::buttons() const {
    const Rect row = button_row();
    ui::Widgets widgets;
    int x = row.x + 2;
    // Those that do not fit are in the menus too.
    const auto add = [&](const std::string& label, int width, ui::Action action,
                         bool selected = false) {
        if (x + width < row.right()) {
            widgets.emplace_back(
                ui::Button{{x, row.y + 1, width, 18}, label, std::move(action), {}, selected});
        }
        x += width + 1;
    };
    const auto add_command = [&](const std::string& label, int width) {
        add(label, width, command_action(quest(), actions_.enter, text::lower_case(label)));
    };

    for (const Direction direction : all_directions) {
        const std::string name{name_of(direction)};
        add(key_cap(Key::typing(name[0]).code), 20, command_action(quest(), actions_.enter, name));
    }
    x += 6;
    if (quest().game().is_alive()) {
        for (const auto& [label, width] : {std::pair{"Look", 42},
                                           {"Take", 42},
                                           {"Rest", 42},
                                           {"Attack", 54},
                                           {"Fight", 42},
                                           {"Flee", 38}}) {
            add_command(label, width);
        }
    } else {
        add_command("Restart", 87);
        add("Restore…", 89, actions_.restore);
        add_command("Quit", 87);
    }
    x += 4;
    add_command("Undo", 42);
    add("Map", 38, actions_.toggle_map, map_->is_open());
    return widgets;
}

bool TextWindow::handle(const Event& event) {
    // The keys and the wheel are always the console's, so there is no focus to think about.
    const bool is_for_console = std::holds_alternative<event::KeyPressed>(event) ||
                                std::holds_alternative<event::WheelTurned>(event);
    if (const ui::Response action = is_for_console ? std::nullopt : controls_.handle(event)) {
        (*action)();
    } else if (const auto line = console_.handle(event)) {
        actions_.typed(*line);
    }
    return true;
}

void TextWindow::draw_status(mac::Screen& screen) const {
    const mac::Font& font = screen.fonts().console;
    const auto [place, standing] = session_->status();
    const Point pen = area().top_left() + Point{text_margin, status_height - 2};
    const int room = area().width - 2 * text_margin - mac::string_width(font, standing);
    screen.draw_string(pen, shortened(font, text::printable(place), room - Console::cell.width),
                       font);
    screen.draw_string(pen + Point{room, 0}, standing, font);
    screen.invert({area().x, area().y, area().width, status_height});
}

void TextWindow::draw(mac::Screen& screen, Look look) const {
    draw_status(screen);
    screen.paint({view().x, button_row().y - 1, view().width, 1});
    console_.draw(screen, look.caret_shows);
    draw_form(screen, controls_);
}

} // namespace coverdisc::advent
