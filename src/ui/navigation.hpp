// Getting about a map, which the game and the editor do alike.
#pragma once

#include "core/key.hpp"
#include "formats/base/geometry.hpp"

#include <algorithm>
#include <array>
#include <optional>

namespace coverdisc::risk {

/// How far a notch of the wheel scrolls.
inline constexpr int wheel_step = 16;

/// Which of `four_ways` an arrow key points.
constexpr std::optional<Point> way_of(KeyCode code) {
    constexpr std::array arrows{KeyCode::up, KeyCode::left, KeyCode::right, KeyCode::down};
    const auto index = std::ranges::find(arrows, code) - arrows.begin();
    return index < std::ssize(arrows) ? std::optional{four_ways[index]} : std::nullopt;
}

/// The item after `now` in `direction`, 1 or -1, going round. If `now` is not one of them, the
/// first that way.
template <class Items, class Item>
auto next_in(const Items& items, const Item& now, int direction) {
    const auto count = std::ssize(items);
    const auto here = std::find(items.begin(), items.end(), now) - items.begin();
    return items[here == count && direction > 0 ? 0 : (here + count + direction) % count];
}

/// Where the corner of `map` may be: centred if it fits `view`, and otherwise leaving no gap.
constexpr Point settled(Rect map, Rect view) {
    const auto along = [](int start, int view_start, int slack) {
        return slack >= 0 ? view_start + slack / 2
                          : std::clamp(start, view_start + slack, view_start);
    };
    return {along(map.x, view.x, view.width - map.width),
            along(map.y, view.y, view.height - map.height)};
}

/// The least scrolling that brings `wanted` into `view`.
constexpr Point scroll_to_show(Rect wanted, Rect view) {
    return wanted.top_left() - wanted.kept_inside(view).top_left();
}

} // namespace coverdisc::risk
