#include "risk/screens/board/map_input.hpp"

#include "ui/navigation.hpp"

#include <utility>

namespace coverdisc::risk {
namespace {

constexpr int scroll_step = 48;

} // namespace

std::optional<MapInput::Pick> MapInput::handle(const Event& event, const Game& game,
                                               const Territories& choices) {
    if (const auto* pressed = std::get_if<event::KeyPressed>(&event)) {
        return key(pressed->key, game, choices);
    }
    const bool is_tall = view_->range().y > 0;
    const auto [pull, click] = drag_.handle(event, view_->area(), view_->can_scroll());
    view_->scroll(pull);
    if (const auto* wheel = std::get_if<event::WheelTurned>(&event)) {
        // A plain wheel would be no use on a map that is only too wide, so there it goes across.
        view_->scroll(
            (is_tall ? Point{wheel->right, -wheel->up} : Point{wheel->right - wheel->up, 0}) *
            ui::wheel_step);
    } else if (const auto* move = std::get_if<event::PointerMoved>(&event)) {
        pointer_ = move->at;
    } else if (click) {
        pointer_ = click->at;
    }
    if (pointer_) {
        pointed_ = view_->territory_at(*pointer_, game);
    }
    return click ? std::optional{Pick{pointed_, click->button == MouseButton::adjust}}
                 : std::nullopt;
}

std::optional<MapInput::Pick> MapInput::key(Key key, const Game& game, const Territories& choices) {
    const Territories& stops = choices.empty() ? game.board().territories() : choices;
    const std::optional<Point> way = ui::arrow_direction(key.code);
    if (way && key.shift) {
        view_->scroll(*way * scroll_step);
    } else if (way) {
        point_with_keys(pointed_ ? view_->next_towards(*pointed_, *way) : stops.front());
    } else if (key.code == KeyCode::tab) {
        point_with_keys(ui::next_in(stops, pointed_, key.shift ? -1 : 1));
    } else if (key.code == KeyCode::enter || key.code == KeyCode::space) {
        if (pointed_) {
            return Pick{pointed_, key.shift};
        }
        point_with_keys(stops.front());
    }
    return std::nullopt;
}

void MapInput::point_with_keys(Territory t) {
    pointed_ = t;
    pointer_.reset();
    view_->show(t);
}

ui::Widgets MapInput::scroll_buttons() const {
    ui::Widgets buttons;
    const Rect viewport = view_->area();
    for (const auto& [step, arrow] :
         {std::pair{Point{0, -1}, "⇧"}, {{0, 1}, "⇩"}, {{-1, 0}, "⇦"}, {{1, 0}, "⇨"}}) {
        if (view_->can_scroll(step)) {
            const Rect box =
                viewport.centred({11, 11}).moved(step * viewport.width).kept_inside(viewport);
            buttons.emplace_back(ui::Button{
                box, arrow, [view = view_, by = step * scroll_step] { view->scroll(by); }});
        }
    }
    return buttons;
}

} // namespace coverdisc::risk
