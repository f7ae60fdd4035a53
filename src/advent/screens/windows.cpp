#include "advent/screens/windows.hpp"

#include "formats/base/text.hpp"
#include "mac/controls.hpp"

#include <fmt/core.h>

#include <utility>

namespace coverdisc::advent {
namespace {

using mac::Console;

constexpr int all_rows = 25;
constexpr int rows_under_map = 13;
constexpr Rect button_row{MapWindow::content.x, 319, MapWindow::content.width, 20};

/// The text sits on the row of buttons, with a pixel to spare above and below.
constexpr Rect text_area(int rows) {
    const int height = rows * Console::cell.height + 2;
    return {button_row.x, button_row.y - 1 - height, button_row.width, height};
}

constexpr Point first_cell(int rows) {
    return text_area(rows).top_left() + Point{4, 1};
}

mac::WindowFrame map_frame() {
    return {MapWindow::content, "Map"};
}

} // namespace

Windows::Windows(const Quest& quest, Enter enter, ui::Action restore)
    : quest_(&quest), enter_(std::move(enter)), restore_(std::move(restore)),
      console_(first_cell(all_rows), all_rows) {}

int Windows::rows() const {
    return shows_map_ ? rows_under_map : all_rows;
}

mac::WindowFrame Windows::text_frame() const {
    const Rect text = text_area(rows());
    return {{text.x, text.y, text.width, button_row.bottom() - text.y},
            text::printable(quest_->game().adventure().name)};
}

void Windows::toggle_map() {
    shows_map_ = !shows_map_;
    console_.place(first_cell(rows()), rows());
}

void Windows::close_map() {
    toggle_map();
    close_guard_.raise(map_frame().close_box());
}

std::optional<std::string> Windows::handle(const Event& event) {
    close_guard_.watch(event);
    const auto* press = std::get_if<event::ButtonDown>(&event);
    const bool is_key = std::holds_alternative<event::KeyPressed>(event);
    if (is_key || press != nullptr) {
        shows_ending_box_ = shows_ending_box_ && console_.is_paused();
    }
    // The keys and the wheel are always the console's, so there is no focus to think about.
    if (is_key || std::holds_alternative<event::WheelTurned>(event)) {
        return console_.handle(event);
    }
    if (const ui::Response action = controls_.handle(event)) {
        (*action)();
        return std::nullopt;
    }
    if (shows_map_) {
        map_.handle(event);
    }
    return console_.handle(event);
}

void Windows::show_reply(const std::string& text) {
    if (!text.empty()) {
        console_.print(text + '\n');
    }
    const Game& game = quest_->game();
    map_.follow(game);
    Ending ending = Ending::none;
    if (!game.is_alive()) {
        ending = Ending::death;
    } else if (game.has_won()) {
        ending = Ending::victory;
    }
    if (std::exchange(ending_, ending) != ending) {
        shows_ending_box_ = ending != Ending::none;
    }
}

void Windows::add_buttons(ui::Widgets& widgets) {
    int x = button_row.x + 3;
    const auto add = [&](const std::string& label, int width, ui::Action action,
                         bool selected = false) {
        widgets.emplace_back(
            ui::Button{{x, button_row.y + 1, width, 18}, label, std::move(action), {}, selected});
        x += width + 2;
    };
    const auto add_command = [&](const std::string& label, int width) {
        add(label, width, command_action(*quest_, enter_, text::lower_case(label)));
    };

    for (const Direction direction : all_directions) {
        const std::string name{name_of(direction)};
        add(key_cap(Key::typing(name[0]).code), 20, command_action(*quest_, enter_, name));
    }
    x += 6;
    if (quest_->game().is_alive()) {
        for (const auto& [label, width] : {std::pair{"Look", 42},
                                           {"Take", 42},
                                           {"Rest", 42},
                                           {"Attack", 54},
                                           {"Fight", 42},
                                           {"Flee", 38}}) {
            add_command(label, width);
        }
    } else {
        add_command("Restart", 88);
        add("Restore…", 90, restore_);
        add_command("Quit", 88);
    }
    x += 4;
    add_command("Undo", 42);
    add(
        "Map", 38, [this] { toggle_map(); }, shows_map_);
}

void Windows::refresh() {
    const Rect text = text_area(rows());
    ui::Widgets widgets{
        console_.scroll_bar({text.right() - mac::scroll_bar_thickness + 1, text.y - 1,
                             mac::scroll_bar_thickness, text.height + 2}),
        ui::HotSpot{
            text_frame().close_box(),
            ui::only_if(!close_guard_.is_raised(), command_action(*quest_, enter_, "quit"))}};
    add_buttons(widgets);
    if (shows_map_) {
        widgets.emplace_back(ui::HotSpot{map_frame().close_box(), [this] { close_map(); }});
        map_.add_controls(widgets, quest_->game(), [this](Direction direction) {
            return command_action(*quest_, enter_, std::string{name_of(direction)});
        });
    }
    controls_.show(std::move(widgets));
}

void Windows::draw(mac::Screen& screen, bool is_active, bool caret_shows) const {
    mac::WindowFrame frame = text_frame();
    frame.is_active = is_active;
    draw_window(screen, frame);
    screen.paint({button_row.x, button_row.y - 1, button_row.width, 1});
    screen.clip(frame.content);
    console_.draw(screen, caret_shows && is_active);
    screen.clip(mac::screen_bounds);

    if (shows_map_) {
        frame = map_frame();
        frame.is_active = is_active;
        draw_window(screen, frame);
        map_.draw(screen, quest_->game());
    }
    screen.set_pattern_origin(text_frame().content.top_left());
    draw_form(screen, controls_);
    screen.set_pattern_origin({});
    if (shows_ending_box_ && !console_.is_paused()) {
        draw_ending_box(screen);
    }
}

/// It looks like an alert but asks for nothing, so whatever the player does next still counts.
void Windows::draw_ending_box(mac::Screen& screen) const {
    constexpr Rect ending_box{136, 60, 240, 52};
    const Game& game = quest_->game();
    const mac::Font& font = screen.fonts().system;
    draw_dialogue_frame(screen, ending_box);
    screen.copy_bits(ending_box.top_left() + Point{12, 10},
                     mac::icon(ending_ == Ending::death ? "skull" : "chest"));
    const Point pen = ending_box.top_left() + Point{58, 22};
    screen.draw_string(pen, ending_ == Ending::death ? "You have died." : "You have won!", font);
    const std::string score =
        fmt::format("{} {}", game.score(), text::printable(game.adventure().files.denomination));
    screen.draw_string(pen + Point{0, mac::line_height},
                       shortened(font, score, ending_box.right() - pen.x), font);
}

} // namespace coverdisc::advent
