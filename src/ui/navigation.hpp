// Moving about a map or a list with the keys and the wheel.
#pragma once

#include "core/key.hpp"
#include "formats/base/geometry.hpp"

#include <algorithm>
#include <array>
#include <optional>

namespace coverdisc::ui {

/// How far a notch of the wheel scrolls a map.
inline constexpr int wheel_step = 16;

/// Which of `four_ways` an arrow key points.
constexpr std::optional<Point> arrow_direction(KeyCode code) {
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

} // namespace coverdisc::ui
