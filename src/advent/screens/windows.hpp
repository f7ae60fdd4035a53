#pragma once

#include "advent/screens/map_window.hpp"
#include "advent/screens/menus.hpp"
#include "mac/close_guard.hpp"
#include "mac/console.hpp"
#include "ui/form.hpp"

namespace coverdisc::advent {

/// The text window with its row of buttons, and the map window above it when that is open.
class Windows {
public:
    /// The quest must outlive the windows. `restore` asks which saved game to go back to.
    Windows(const Quest& quest, Enter enter, ui::Action restore);

    mac::Console& console() { return console_; }
    const mac::Console& console() const { return console_; }
    bool shows_map() const { return shows_map_; }
    void toggle_map();

    /// Returns the line that has been typed, if one has.
    std::optional<std::string> handle(const Event& event);
    void show_reply(const std::string& text);
    /// Brings the controls up to date.
    void refresh();

    void draw(mac::Screen& screen, bool is_active, bool caret_shows) const;

private:
    enum class Ending { none, death, victory };

    int rows() const;
    mac::WindowFrame text_frame() const;
    void close_map();
    void add_buttons(ui::Widgets& widgets);
    void draw_ending_box(mac::Screen& screen) const;

    const Quest* quest_;
    Enter enter_;
    ui::Action restore_;
    mac::Console console_;
    MapWindow map_;
    bool shows_map_ = false;
    mac::CloseGuard close_guard_;
    ui::Form controls_ = ui::Form::for_the_mouse();

    Ending ending_ = Ending::none;
    bool shows_ending_box_ = false;
};

} // namespace coverdisc::advent
