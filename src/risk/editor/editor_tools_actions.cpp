// What each tool does to the map.
#include "risk/editor/editor_tools.hpp"

#include "core/enclosing.hpp"
#include "risk/editor/edits.hpp"
#include "risk/making/lines.hpp"
#include "risk/making/numbers.hpp"

#include <utility>

namespace coverdisc::risk::editor {

void EditorTools::press(Point pixel) {
    news_.clear();
    const std::optional<Territory> there = territory_at(pixel);
    if (tool_ == Tool::brush) {
        stroke_ = Rect{};
        drag(pixel, pixel);
    } else if (tool_ == Tool::fill && draft().land.contains(pixel)) {
        stroke_ = fill(working_copy(), pixel, ink_);
        finish_stroke();
    } else if (tool_ == Tool::pick) {
        pick(pixel);
    } else if (tool_ == Tool::number) {
        take_hold_of_number(pixel);
    } else if (tool_ == Tool::link && there && chosen() && there != ink_) {
        link(*there);
    } else if (tool_ == Tool::link && there) {
        choose(*there);
    } else if (tool_ == Tool::group && there && !draft().regions.empty()) {
        change([&](Draft& draft) { draft[*there].region = region_; });
        choose(*there);
    }
}

void EditorTools::drag(Point from, Point to) {
    if (tool_ == Tool::number) {
        Draft::Land& land = working_copy()[ink_];
        land.number =
            Rect::at(to - hold_, making::digit_size).kept_inside(draft().land.bounds()).top_left();
        land.number_follows_land = false;
        return;
    }
    for (const Point centre : making::line(from, to)) {
        const Rect painted = paint(working_copy(), footprint(centre, brush_width_), ink_);
        stroke_ = enclosing(stroke_.value_or(Rect{}), painted);
    }
}

void EditorTools::finish_stroke() {
    if (const std::optional<Rect> changed = std::exchange(stroke_, std::nullopt)) {
        news_ = follow_land(document_->draft(), working_copy(), *changed);
        document_->history().commit(*changed);
    }
}

void EditorTools::cancel_stroke() {
    if (const std::optional<Rect> changed = std::exchange(stroke_, std::nullopt)) {
        document_->history().revert(*changed);
    }
}

void EditorTools::pick(Point pixel) {
    if (const auto there = territory_at(pixel)) {
        choose(*there);
    } else if (draft().land.contains(pixel)) {
        choose(draft().ground_at(pixel));
    }
}

void EditorTools::link(Territory to) {
    change([&](Draft& draft) { toggle_link(draft, ink_, to, links_one_way_); });
    tell((draft().leads(ink_, to) ? "Linked to " : "Cut off from ") + draft()[to].name);
}

/// A press beside any number brings that of the territory under it, or else the chosen one's.
void EditorTools::take_hold_of_number(Point pixel) {
    const std::optional<Territory> held = number_at(pixel);
    choose(held.value_or(territory_at(pixel).value_or(ink_)));
    if (!chosen()) {
        return;
    }
    hold_ = held ? pixel - draft()[ink_].number : Rect::at({}, making::digit_size).centre();
    stroke_ = Rect{};
    if (!held) {
        drag(pixel, pixel);
    }
}

std::optional<Territory> EditorTools::number_at(Point pixel) const {
    std::optional<Territory> found;
    for (Territory t; t.index < draft().count(); ++t.index) {
        if (Rect::at(draft()[t].number, making::number_size).contains(pixel) && found != ink_) {
            found = t;
        }
    }
    return found;
}

std::optional<Territory> EditorTools::territory_at(Point pixel) const {
    const Territory land = draft().land.value_or(pixel, nowhere);
    return land != nowhere ? land : number_at(pixel);
}

} // namespace coverdisc::risk::editor
