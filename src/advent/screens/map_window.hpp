#pragma once

#include "advent/screens/menus.hpp"
#include "advent/telling/chart.hpp"
#include "mac/window.hpp"
#include "ui/double_click.hpp"
#include "ui/drag_scroller.hpp"
#include "ui/form.hpp"

namespace coverdisc::advent {

/// What has been walked, a level at a time, beside a compass to walk on by.
class MapWindow final : public mac::Window {
public:
    static constexpr Rect first_content{4, 41, 502, 107};

    /// The quest and the clock must outlive it. `hide` is for its close box.
    MapWindow(const Quest& quest, ui::Clock& clock, Enter enter, ui::Action hide);

    /// Goes back to the player's own room.
    void follow_player();

    std::string title() const override { return "Map"; }
    Size smallest() const override { return {240, first_content.height}; }
    void lay_out() override;
    /// Dragging and the arrows move the map, and Page Up and Page Down change the level.
    /// Pointing at a room names it, and a double click walks there.
    bool handle(const Event& event) override;
    void ask_to_close(MouseButton /*button*/) override { hide_(); }
    void draw(mac::Screen& screen, Look look) const override;

private:
    const Game& game() const { return quest_->game(); }
    Rect map_area() const;
    Point compass_centre() const;
    Point middle_of(const ChartedRoom& room) const;
    const Room* room_at(Point at) const;
    void draw_name(mac::Screen& screen, const Room& room) const;
    bool press(Key key);
    void show_level(int level);

    const Quest* quest_;
    Enter enter_;
    ui::Action hide_;
    int level_ = 0;
    Point centre_; ///< In pixels of the whole chart.
    std::optional<Point> pointer_;
    ui::DoubleClickDetector clicks_;
    ui::DragScroller drag_;
    ui::Form controls_ = ui::Form::for_the_mouse();
};

} // namespace coverdisc::advent
