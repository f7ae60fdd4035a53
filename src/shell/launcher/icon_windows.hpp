#pragma once

#include "core/effect.hpp"
#include "formats/modern/json_output.hpp"
#include "shell/launcher/icon_grid.hpp"

namespace coverdisc::shell::launcher {

/// The launcher's windows and icon bar: how they look, and how icons are chosen and opened. The
/// filer's window, while it is open, hides the other three.
class IconWindows {
public:
    enum Part { programs, games, recent, filer, bar };

    /// The effects must outlive it.
    explicit IconWindows(Effects& effects);
    IconWindows(const IconWindows&) = delete;
    IconWindows& operator=(const IconWindows&) = delete;
    ~IconWindows() = default;

    /// The choice stays where it was, as near as it can.
    void show(Part part, Items items);
    void choose(Part part, int index);

    struct Listing {
        std::string title;
        Items items;
        int chosen = 0;
        ui::Action go_up;
        ui::Action close;
    };

    void open_filer(Listing listing);
    void close_filer();

    const Item* chosen_item() const;
    ui::Response handle(const Event& event);

    /// `notice`, if there is one, takes the place of the hint.
    void draw(acorn::Painter& painter, bool has_keyboard, const std::string& notice) const;
    JsonObject state() const;

private:
    struct Window {
        std::string title;
        std::string when_empty;
        IconGrid icons;
    };

    struct Spot {
        Part part;
        int index;
        bool operator==(const Spot&) const = default;
    };

    std::vector<Part> parts_in_view() const;
    std::optional<Spot> spot_at(Point at) const;
    ui::Response press(Key key);
    void press(const event::ButtonDown& down);
    ui::Response release(const event::ButtonUp& up);
    void turn_wheel(int notches);
    void move_focus(int direction, bool wraps);
    void lay_out();
    std::array<std::string, 2> hint() const;
    void draw_window(acorn::Painter& painter, Part part, bool has_keyboard) const;

    Effects* effects_;
    std::array<Window, bar + 1> windows_;
    bool shows_filer_ = false;
    ui::Action go_up_;
    ui::Action close_;
    ui::Form tools_ = ui::Form::for_the_mouse();
    Part focus_ = programs;
    Part focus_behind_filer_ = programs;
    /// Nothing if a key has been pressed since it moved.
    std::optional<Point> pointer_ = Point{};
    /// Until it is too late for a double click.
    std::optional<Spot> last_click_;
    std::optional<Spot> opens_on_release_;
};

} // namespace coverdisc::shell::launcher
