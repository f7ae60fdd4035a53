#include "risk/editor/editor_tools.hpp"

#include "formats/riscos/map_data.hpp"
#include "risk/editor/edits.hpp"
#include "risk/making/describe.hpp"
#include "risk/making/numbers.hpp"
#include "ui/navigation.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

namespace coverdisc::risk::editor {
namespace {

constexpr std::array brush_widths{1, 3, 5, 9, 15, 25};

} // namespace

EditorTools::EditorTools(Document& document) : document_(&document) {
    fit_to_draft();
    choose_next(1);
    // On a map that has something to spoil, a first click should do no harm.
    if (std::ranges::none_of(draft().land.cells(), making::is_territory)) {
        tool_ = Tool::brush;
    }
}

std::optional<Point> EditorTools::pointed() const {
    if (cursor_) {
        return cursor_;
    }
    return pointer_ && CanvasView::bounds.contains(*pointer_)
               ? std::optional{view_.pixel_at(*pointer_)}
               : std::nullopt;
}

std::optional<Territory> EditorTools::chosen() const {
    return making::is_territory(ink_) ? std::optional{ink_} : std::nullopt;
}

std::string EditorTools::instructions() const {
    const auto either = [this](const char* for_mouse, const char* for_keys) {
        return cursor_ ? for_keys : for_mouse;
    };
    switch (tool_) {
    case Tool::brush:
        return either("Drag to paint. F1 for help.", stroke_ ? "Arrows draw. Space ends the line."
                                                             : "Return dabs. Space starts a line.");
    case Tool::fill:
        return either("Click an area to fill it.", "Return fills the area.");
    case Tool::pick:
        return either("Click a territory. F1 for help.", "Return picks a territory.");
    case Tool::link:
        if (!chosen()) {
            return either("Click the territory to link from.", "Return picks where to link from.");
        }
        return links_one_way_ ? either("Click to add or cut a one-way link.",
                                       "Return adds or cuts a one-way link.")
                              : either("Click to add or remove a neighbour.",
                                       "Return adds or removes a neighbour.");
    case Tool::number:
        return either("Drag a number to move it.",
                      stroke_ ? "Arrows move it. Space lets go." : "Space takes hold of a number.");
    case Tool::group:
        break;
    }
    return region_ < std::ssize(draft().regions)
               ? either("Click land to join ", "Return adds land to ") +
                     draft().regions[region_].name
               : "Add a region first: press R.";
}

void EditorTools::take(Tool tool) {
    tool_ = tool;
    news_.clear();
}

void EditorTools::choose(Ink ink) {
    ink_ = ink;
    news_.clear();
    if (chosen() && draft()[ink].region != Draft::no_region) {
        region_ = draft()[ink].region;
    }
}

void EditorTools::choose_next(int direction) {
    if (draft().count() > 0) {
        go_to(ui::next_in(making::in_file_order(draft()), ink_, direction));
    }
}

void EditorTools::go_to(Territory t) {
    choose(t);
    const Point number = draft()[t].number;
    if (cursor_) {
        put_cursor(Rect::at(number, making::digit_size).centre());
    } else {
        view_.show(number);
    }
}

void EditorTools::choose_region(int region) {
    region_ = region;
    fit_to_draft();
}

void EditorTools::step_brush(int direction) {
    brush_width_ = ui::next_in(brush_widths, brush_width_, direction);
    take(Tool::brush);
    tell(fmt::format("Brush width {}", brush_width_));
}

void EditorTools::zoom_by(int steps) {
    if (!cursor_) {
        view_.zoom_by(steps);
        return;
    }
    view_.zoom_by(steps, view_.on_screen(Rect::at(*cursor_, {1, 1})).centre());
    view_.show(*cursor_);
}

void EditorTools::change(const std::function<void(Draft&)>& edit) {
    finish_stroke();
    edit(working_copy());
    document_->history().commit();
    fit_to_draft();
}

void EditorTools::add_territory() {
    if (draft().count() >= riscos::map_data_count_limit) {
        tell("A map can have no more territories.");
        return;
    }
    change([&](Draft& draft) {
        ink_ = editor::add_territory(draft, draft.regions.empty() ? add_region(draft) : region_);
    });
    take(tool_ == Tool::fill ? Tool::fill : Tool::brush);
    tell("Paint its land, and Edit to name it.");
}

void EditorTools::undo() {
    tell(document_->history().can_undo() ? "Undone." : "There is nothing to undo.");
    document_->history().undo();
    fit_to_draft();
}

void EditorTools::redo() {
    tell(document_->history().can_redo() ? "Redone." : "There is nothing to redo.");
    document_->history().redo();
    fit_to_draft();
}

void EditorTools::fit_to_draft() {
    ink_ = std::min(ink_, Territory{draft().count() - 1});
    region_ = std::max(0, std::min(region_, static_cast<int>(draft().regions.size()) - 1));
    view_.set_map_size(draft().picture.size());
    if (cursor_) {
        put_cursor(*cursor_);
    }
}

} // namespace coverdisc::risk::editor
