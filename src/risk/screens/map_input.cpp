#include "risk/screens/map_input.hpp"

#include <algorithm>
#include <array>

namespace coverdisc::risk {
namespace {

constexpr int scroll_step = 48;
constexpr int wheel_step = 16;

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
    if (const auto* pressed = std::get_if<event::KeyPressed>(&event)) {
        return key(pressed->key, game, choices);
    }
    const auto scrolls = [this](Point way) {
        return view_->can_scroll(way) || view_->can_scroll(way * -1);
    };
    const bool is_tall = scrolls({0, 1});
    const auto [pull, click] = grip_.handle(event, view_->viewport(), is_tall || scrolls({1, 0}));
    view_->scroll(pull);
    if (const auto* wheel = std::get_if<event::WheelTurned>(&event)) {
        // A plain wheel would be no use on a map that is only too wide, so there it goes across.
        view_->scroll(
            (is_tall ? Point{wheel->right, -wheel->up} : Point{wheel->right - wheel->up, 0}) *
            wheel_step);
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
