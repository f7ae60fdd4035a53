// How the mouse and the keyboard work the tools.
#include "risk/editor/editor_tools.hpp"

#include "core/overloaded.hpp"
#include "ui/navigation.hpp"

#include <algorithm>
#include <utility>

namespace coverdisc::risk::editor {
namespace {

// Both are in pixels of the screen, so zooming in makes the cursor finer.
constexpr int scroll_step = 32;
constexpr int cursor_step = 4;

} // namespace

bool EditorTools::continue_stroke(const Event& event) {
    if (!stroke_) {
        return false;
    }
    if (!cursor_) {
        handle_mouse(event);
        return true;
    }
    // A nudge of the mouse must not spoil a line that the keys are drawing.
    const std::optional<Key> key = shortcut_in(event);
    if (key ? work_cursor(*key) : !std::holds_alternative<event::ButtonDown>(event)) {
        return true;
    }
    finish_stroke();
    return false;
}

void EditorTools::handle_mouse(const Event& event) {
    // Select belongs to the tool. Adjust picks, or drags the map, whatever the tool.
    const auto grip = [&] {
        const auto [pull, click] = drag_.handle(event, CanvasView::bounds);
        view_.scroll(pull);
        if (click) {
            pick(view_.pixel_at(click->at));
        }
    };
    const auto is_for_tool = [&](MouseButton button) {
        return button == MouseButton::select && tool_ != Tool::pick;
    };
    std::visit(Overloaded{
                   [&](const event::ButtonDown& down) {
                       cursor_.reset();
                       pointer_ = down.at;
                       if (!stroke_ && !is_for_tool(down.button)) {
                           grip();
                       } else if (!stroke_ && pointed()) {
                           press(*pointed());
                       }
                   },
                   [&](const event::PointerMoved& move) {
                       cursor_.reset();
                       const Point from = std::exchange(pointer_, move.at).value_or(move.at);
                       if (stroke_) {
                           drag(view_.pixel_at(from), view_.pixel_at(move.at));
                       } else {
                           grip();
                       }
                   },
                   [&](const event::ButtonUp& up) {
                       if (is_for_tool(up.button)) {
                           finish_stroke();
                       } else {
                           grip();
                       }
                   },
                   [&](const event::WheelTurned& wheel) {
                       if (cursor_ || !pointed()) {
                           zoom_by(wheel.up);
                       } else {
                           view_.zoom_by(wheel.up, *pointer_);
                       }
                       view_.scroll({wheel.right * ui::wheel_step, 0});
                   },
                   [](const auto&) {},
               },
               event);
}

bool EditorTools::handle_key(Key key) {
    const std::optional<Point> way = ui::arrow_direction(key.code);
    const bool is_click = key.code == KeyCode::enter || key.code == KeyCode::space;
    if (!cursor_ && way && view_.can_scroll()) {
        view_.scroll(*way * scroll_step);
    } else if (!cursor_ && (way || is_click)) {
        news_.clear();
        put_cursor(pointed().value_or(view_.pixel_at(CanvasView::bounds.centre())));
    } else if (key.code == KeyCode::tab) {
        choose_next(key.shift ? -1 : 1);
    } else if (key.matches(Key::typing('['))) {
        step_brush(-1);
    } else if (key.matches(Key::typing(']'))) {
        step_brush(1);
    } else if (key == Key::typing('=')) {
        zoom_by(1);
    } else {
        return cursor_ && work_cursor(key);
    }
    return true;
}

bool EditorTools::work_cursor(Key key) {
    const Point from = *cursor_;
    if (const std::optional<Point> way = ui::arrow_direction(key.code)) {
        put_cursor(from + *way * (key.shift ? 1 : std::max(1, cursor_step / view_.zoom())));
        if (stroke_) {
            drag(from, *cursor_);
        }
    } else if (key.code == KeyCode::escape && stroke_) {
        cancel_stroke();
    } else if (key.code == KeyCode::escape) {
        cursor_.reset();
    } else if (key.code != KeyCode::enter && key.code != KeyCode::space) {
        return false;
    } else if (stroke_) {
        finish_stroke();
    } else if (key.shift) {
        pick(from);
    } else {
        press(from);
        // No key tells when it is let go, so Space holds the button down until the next press.
        if (key.code == KeyCode::enter) {
            finish_stroke();
        }
    }
    return true;
}

void EditorTools::put_cursor(Point pixel) {
    cursor_ = Rect::at(pixel, {1, 1}).kept_inside(draft().land.bounds()).top_left();
    view_.show(*cursor_);
}

} // namespace coverdisc::risk::editor
