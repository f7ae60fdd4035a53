#include "risk/screens/dialogues/overview_dialogue.hpp"

#include "ui/navigation.hpp"

#include <utility>

namespace coverdisc::risk {

OverviewDialogue::OverviewDialogue(MapView& view, Game game)
    : Dialogue("Overview", whole_screen), view_(&view), game_(std::move(game)) {}

Rect OverviewDialogue::box() const {
    return {work_area().x + 2, work_area().y + 2, work_area().width - 4, work_area().height - 30};
}

ui::Widgets OverviewDialogue::widgets() {
    ui::Widgets widgets{ui::Label{{inside().x, inside().bottom() - 11, 232, acorn::line_height},
                                  "Click to go there"},
                        ui::HotSpot{{}, closing(), Key::typing('o')}};
    add_buttons(widgets, {{{}, "Close", closing(), Key{KeyCode::enter}}});
    return widgets;
}

bool OverviewDialogue::take(const Event& event) {
    constexpr int step = 48;
    const auto key = shortcut_in(event);
    if (const auto way = key ? ui::arrow_direction(key->code) : std::nullopt) {
        view_->scroll(*way * step);
        return true;
    }
    const Rect small = view_->overview_in(box());
    const auto* const click = std::get_if<event::ButtonUp>(&event);
    if (click == nullptr || !small.contains(click->at)) {
        return false;
    }
    const Point at = click->at - small.top_left();
    const Size whole = view_->content_size();
    view_->align({at.x * whole.width / small.width, at.y * whole.height / small.height},
                 view_->area().centre());
    close();
    return true;
}

void OverviewDialogue::paint(acorn::Painter& painter) const {
    view_->draw_overview(painter, box(), game_);
}

} // namespace coverdisc::risk
