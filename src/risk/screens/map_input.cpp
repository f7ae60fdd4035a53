#include "risk/screens/map_input.hpp"

#include "core/overloaded.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <utility>

namespace coverdisc::risk {
namespace {

constexpr int scroll_step = 48;
constexpr int wheel_step = 16;
/// A hand that shakes by less than this is still clicking.
constexpr int drag_threshold = 4;

struct Direction {
    KeyCode key;
    Point step;
    const char* arrow;
};

constexpr std::array<Direction, 4> directions{{{KeyCode::up, {0, -1}, "⇧"},
                                               {KeyCode::down, {0, 1}, "⇩"},
                                               {KeyCode::left, {-1, 0}, "⇦"},
                                               {KeyCode::right, {1, 0}, "⇨"}}};

Territory cycle(const Territories& choices, std::optional<Territory> current, bool backwards) {
    const auto here = std::find(choices.begin(), choices.end(), current);
    if (here == choices.end()) {
        return backwards ? choices.back() : choices.front();
    }
    const auto count = std::ssize(choices);
    return choices[(here - choices.begin() + (backwards ? count - 1 : 1)) % count];
}

} // namespace

std::optional<MapInput::Pick> MapInput::handle(const Event& event, const Game& game,
                                               const Territories& choices) {
    std::optional<Pick> pick;
    std::visit(Overloaded{
                   [&](const event::PointerMoved& e) { move_pointer(e.at, game); },
                   [&](const event::ButtonDown& e) {
                       grip_ =
                           view_->viewport().contains(e.at) ? std::optional{e.at} : std::nullopt;
                       dragged_ = false;
                   },
                   [&](const event::ButtonUp& e) {
                       if (std::exchange(grip_, std::nullopt) && !dragged_) {
                           move_pointer(e.at, game);
                           pick = Pick{pointed_, e.button == MouseButton::adjust};
                       }
                   },
                   [&](const event::WheelTurned& e) {
                       // A plain wheel is no use on a map that is only too wide, unless it turns.
                       const bool is_tall = view_->can_scroll({0, 1}) || view_->can_scroll({0, -1});
                       view_->scroll((is_tall ? Point{e.right, -e.up} : Point{e.right - e.up, 0}) *
                                     wheel_step);
                       if (pointer_) {
                           move_pointer(*pointer_, game);
                       }
                   },
                   [&](const event::KeyPressed& e) { pick = key(e.key, game, choices); },
                   [](const auto&) {},
               },
               event);
    return pick;
}

void MapInput::move_pointer(Point to, const Game& game) {
    if (grip_) {
        const Point pull = *grip_ - to;
        const bool is_far = std::abs(pull.x) + std::abs(pull.y) >= drag_threshold;
        dragged_ = dragged_ || (is_far && view_->can_scroll(pull));
        if (dragged_) {
            view_->scroll(pull);
            grip_ = to;
        }
    }
    pointer_ = to;
    pointed_ = view_->territory_at(to, game);
}

std::optional<MapInput::Pick> MapInput::key(Key key, const Game& game, const Territories& choices) {
    const Territories& stops = choices.empty() ? game.board().territories() : choices;
    const auto* direction = std::ranges::find(directions, key.code, &Direction::key);
    if (direction != directions.end() && key.shift) {
        view_->scroll(direction->step * scroll_step);
    } else if (direction != directions.end()) {
        point_with_keys(pointed_ ? view_->next_towards(*pointed_, direction->step) : stops.front());
    } else if (key.code == KeyCode::tab) {
        point_with_keys(cycle(stops, pointed_, key.shift));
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
    view_->reveal(t);
}

ui::Widgets MapInput::scroll_buttons() const {
    ui::Widgets buttons;
    const Rect viewport = view_->viewport();
    for (const Direction& direction : directions) {
        if (view_->can_scroll(direction.step)) {
            const Rect box = viewport.centred({11, 11})
                                 .moved(direction.step * viewport.width)
                                 .kept_inside(viewport);
            buttons.emplace_back(ui::Button{box, direction.arrow, [view = view_, &direction] {
                                                view->scroll(direction.step * scroll_step);
                                            }});
        }
    }
    return buttons;
}

} // namespace coverdisc::risk
