// How the graph paper answers the mouse and the keys. grid_window_look.cpp draws it.

#include "advent/workshop/grid_window.hpp"

#include "advent/telling/chart.hpp"
#include "advent/workshop/edits.hpp"
#include "core/enclosing.hpp"
#include "ui/navigation.hpp"

#include <algorithm>

namespace coverdisc::advent::workshop {
namespace {

constexpr Size square_pitch{69, 32};
constexpr Size square_box{55, 22};
constexpr int tools_height = 24;

Direction direction_of(Point step) {
    return *std::ranges::find(all_directions, step, cell_step);
}

} // namespace

GridWindow::GridWindow(Editing& editing, std::function<std::string()> title, Actions actions)
    : Window({4, 41, 502, 169}, {.zoom_box = true,
                                 .size_box = true,
                                 .vertical_bar = true,
                                 .horizontal_bar = true,
                                 .header = tools_height}),
      editing_(&editing), title_(std::move(title)), actions_(std::move(actions)) {}

Point GridWindow::square_of(Coordinates at) const {
    const Axes axes = editing_->draft.axes();
    return {at.x * axes.east, -at.y * axes.north};
}

Coordinates GridWindow::coordinates_of(Point square) const {
    const Axes axes = editing_->draft.axes();
    return {square.x * axes.east, -square.y * axes.north, editing_->cursor.z};
}

Point GridWindow::square_at(Point on_screen) const {
    const Point within = on_screen - view().top_left();
    return corner_ + Point{within.x / square_pitch.width, within.y / square_pitch.height};
}

Rect GridWindow::box_of(Point square) const {
    const Point along = square - corner_;
    return Rect::at(view().top_left() +
                        Point{along.x * square_pitch.width + 2, along.y * square_pitch.height + 1},
                    square_pitch)
        .centred(square_box);
}

Rect GridWindow::squares_in_view() const {
    return Rect::at(corner_, {std::max(1, view().width / square_pitch.width),
                              std::max(1, view().height / square_pitch.height)});
}

Rect GridWindow::scrollable_squares() const {
    constexpr int room_to_grow = 4;
    return enclosing(bounds_.inset(-room_to_grow), squares_in_view());
}

ui::Scrolling GridWindow::scrolling() const {
    const Rect all = scrollable_squares();
    const Rect shown = squares_in_view();
    return {corner_ - all.top_left(),
            {all.width - shown.width, all.height - shown.height},
            {1, 1},
            {std::max(1, shown.width - 1), std::max(1, shown.height - 1)}};
}

void GridWindow::set_scroll_offset(Point offset) {
    corner_ = scrollable_squares().top_left() + offset;
}

void GridWindow::measure() {
    const Draft& draft = editing_->draft;
    if (std::exchange(measured_, draft.version()) == draft.version()) {
        return;
    }
    bounds_ = Rect::at(square_of(start_coordinates), {1, 1});
    auto& [lowest, highest] = lowest_and_highest_ = {0, 0};
    for (const auto& entry : draft.rooms()) {
        const int level = (entry.first.z - start_coordinates.z) * draft.axes().up;
        bounds_ = enclosing(bounds_, square_of(entry.first));
        lowest = std::min(lowest, level);
        highest = std::max(highest, level);
    }
}

/// The paper keeps still under the pointer, and otherwise moves only if the cursor is out of view.
void GridWindow::follow_cursor() {
    const Point square = square_of(editing_->cursor);
    const Rect shown = squares_in_view();
    if (is_dragging_ || followed_ == editing_->cursor) {
        return;
    }
    if (!followed_ || !shown.inset(-1).contains(square)) {
        corner_ = square - Point{shown.width / 2, shown.height / 2};
    } else {
        corner_ = corner_ + square - Rect::at(square, {1, 1}).kept_inside(shown).top_left();
    }
    followed_ = editing_->cursor;
}

void GridWindow::lay_out() {
    measure();
    follow_cursor();
    controls_.show(controls());
}

ui::Widgets GridWindow::controls() {
    const int up = editing_->draft.axes().up;
    const int level = (editing_->cursor.z - start_coordinates.z) * up;
    const int lowest = std::min(lowest_and_highest_.first, level);
    ui::Chooser levels{{area().x + 4, area().y + 4, 108, 16}, {}, level - lowest};
    for (int each = lowest; each <= std::max(lowest_and_highest_.second, level); ++each) {
        levels.options.push_back(name_of_level(each));
    }
    levels.on_change = [this, lowest, up](int index) {
        editing_->cursor.z = start_coordinates.z + (lowest + index) * up;
    };
    ui::Widgets widgets{std::move(levels)};
    int x = area().x + 118;
    const auto add = [&](const std::string& label, int width, ui::Action action) {
        widgets.emplace_back(ui::Button{{x, area().y + 3, width, 18}, label, std::move(action)});
        x += width + 4;
    };
    const bool has_room = editing_->room() != nullptr;
    add("Stairs Up", 72, ui::only_if(has_room, [this] { dig(Direction::up); }));
    add("Down", 48, ui::only_if(has_room, [this] { dig(Direction::down); }));
    add("Try It", 52, ui::only_if(has_room, actions_.try_it));
    add(editing_->review ? editing_->review->verdict() : "Checking…",
        std::max(40, area().right() - 4 - x), actions_.show_report);
    return widgets;
}

void GridWindow::move_cursor(Coordinates to) {
    if (is_on_the_grid(to)) {
        editing_->cursor = to;
    }
}

void GridWindow::dig(Direction direction) {
    const Coordinates from = editing_->cursor;
    if (!way_from(editing_->draft, from, direction).leads_out) {
        join(editing_->edit("Join"), from, direction);
    }
    move_cursor(editing_->draft.beyond(from, direction));
}

void GridWindow::delete_chosen_room() {
    if (editing_->room() != nullptr && editing_->cursor != start_coordinates) {
        delete_room(editing_->edit("Delete Room"), editing_->cursor);
    }
}

bool GridWindow::handle(const Event& event) {
    if (const auto* const pressed = std::get_if<event::KeyPressed>(&event)) {
        return press_key(pressed->key);
    }
    if (const auto* const wheel = std::get_if<event::WheelTurned>(&event)) {
        scroll_by({wheel->right, -wheel->up});
    } else if (const ui::Response action = controls_.handle(event)) {
        (*action)();
    } else if (const auto* const down = std::get_if<event::ButtonDown>(&event)) {
        press(down->at);
    } else if (const auto* const move = std::get_if<event::PointerMoved>(&event)) {
        drag(move->at);
    } else if (const auto* const up = std::get_if<event::ButtonUp>(&event)) {
        drag(up->at);
        is_dragging_ = false;
    }
    return !std::holds_alternative<event::Pasted>(event);
}

void GridWindow::double_click(const event::ButtonUp& release) {
    if (view().contains(release.at) && box_of(square_at(release.at)).contains(release.at)) {
        actions_.write();
    }
}

void GridWindow::press(Point at) {
    is_dragging_ = false;
    const Point square = square_at(at);
    const Coordinates there = coordinates_of(square);
    const Rect box = box_of(square);
    if (!view().contains(at) || !is_on_the_grid(there)) {
        return;
    }
    if (box.contains(at)) {
        editing_->cursor = there;
        is_dragging_ = true;
        if (Draft& draft = editing_->edit("Draw"); draft.room(there) == nullptr) {
            draft.change_room(there);
        }
        return;
    }
    const Point beside = at - Rect::at(at, {1, 1}).kept_inside(box).top_left();
    if ((beside.x == 0) == (beside.y == 0)) {
        return;
    }
    const Direction way = direction_of({std::clamp(beside.x, -1, 1), std::clamp(beside.y, -1, 1)});
    const Draft& draft = editing_->draft;
    const bool has_near = draft.room(there) != nullptr;
    if (way_from(draft, there, way).exists() ||
        (has_near && draft.room(draft.beyond(there, way)) != nullptr)) {
        editing_->cursor = has_near ? there : draft.beyond(there, way);
        actions_.edit_way(has_near ? way : opposite(way));
    }
}

/// Goes a square at a time, across and then down, to catch up with the pointer.
void GridWindow::drag(Point to) {
    if (!is_dragging_ || !view().contains(to) || !box_of(square_at(to)).contains(to) ||
        !is_on_the_grid(coordinates_of(square_at(to)))) {
        return;
    }
    for (Point gap; (gap = square_at(to) - square_of(editing_->cursor)) != Point{};) {
        const Direction way = direction_of(gap.x != 0 ? Point{std::clamp(gap.x, -1, 1), 0}
                                                      : Point{0, std::clamp(gap.y, -1, 1)});
        join(editing_->draft, editing_->cursor, way);
        editing_->cursor = editing_->draft.beyond(editing_->cursor, way);
    }
}

bool GridWindow::press_key(Key key) {
    is_dragging_ = false;
    std::optional<Direction> way;
    if (const auto step = ui::arrow_direction(key.code)) {
        way = direction_of(*step);
    } else if (key.code == KeyCode::page_up || key.code == KeyCode::page_down) {
        way = key.code == KeyCode::page_up ? Direction::up : Direction::down;
    }
    if (way && key.shift) {
        dig(*way);
    } else if (way) {
        move_cursor(editing_->draft.beyond(editing_->cursor, *way));
    } else if (key.code == KeyCode::home) {
        editing_->cursor = start_coordinates;
    } else if (key.code == KeyCode::del) {
        delete_chosen_room();
    } else if (key.code == KeyCode::enter) {
        actions_.write();
    } else {
        return false;
    }
    return true;
}

} // namespace coverdisc::advent::workshop
