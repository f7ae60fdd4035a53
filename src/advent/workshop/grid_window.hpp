#pragma once

#include "advent/workshop/editing.hpp"
#include "mac/window.hpp"
#include "ui/form.hpp"

namespace coverdisc::advent::workshop {

/// The graph paper: one level's rooms, and the ways between them.
class GridWindow final : public mac::Window {
public:
    struct Actions {
        /// For the way from the chosen square.
        std::function<void(Direction)> edit_way;
        ui::Action write;
        ui::Action try_it;
        ui::Action show_report;
        ui::Action quit;
    };

    /// `editing` must outlive it.
    GridWindow(Editing& editing, std::function<std::string()> title, Actions actions);

    /// Joins the chosen square to the next, and goes there.
    void dig(Direction direction);
    void delete_chosen_room();
    /// Where a script clicks a square.
    Point middle_of(Coordinates at) const { return box_of(square_of(at)).centre(); }

    std::string title() const override { return title_(); }
    Size smallest() const override { return {300, 100}; }
    ui::Scrolling scrolling() const override;
    void set_scroll_offset(Point offset) override;
    void lay_out() override;
    bool handle(const Event& event) override;
    void double_click(const event::ButtonUp& release) override;
    void ask_to_close(MouseButton /*button*/) override { actions_.quit(); }
    void draw(mac::Screen& screen, Look look) const override;

private:
    // A square is a place on the paper: east is to the right and north is up, however the axes run.
    Point square_of(Coordinates at) const;
    Coordinates coordinates_of(Point square) const;
    Point square_at(Point on_screen) const;
    Rect box_of(Point square) const;
    /// Those that show whole.
    Rect squares_in_view() const;
    Rect scrollable_squares() const;

    void measure();
    void follow_cursor();
    ui::Widgets controls();
    void move_cursor(Coordinates to);
    void press(Point at);
    void drag(Point to);
    bool press_key(Key key);

    void draw_square(mac::Screen& screen, Point square) const;
    void draw_way(mac::Screen& screen, Point square, Direction direction) const;
    void draw_contents(mac::Screen& screen, const Room& room, Rect box) const;

    Editing* editing_;
    std::function<std::string()> title_;
    Actions actions_;
    ui::Form controls_ = ui::Form::for_the_mouse();
    Point corner_; ///< The square at the top left.
    std::optional<Coordinates> followed_;
    bool is_dragging_ = false;

    /// Of all the rooms, as they were at `measured_`.
    Rect bounds_;
    std::pair<int, int> lowest_and_highest_;
    Draft::Version measured_ = -1;
};

} // namespace coverdisc::advent::workshop
