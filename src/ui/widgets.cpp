#include "ui/widgets.hpp"

#include <algorithm>
#include <utility>

namespace coverdisc::ui {
namespace {

int thickness(const ScrollBar& bar) {
    return std::min(bar.box.width, bar.box.height);
}

/// How far the thumb can go, between the two arrows.
int travel(const ScrollBar& bar) {
    return std::max(1, std::max(bar.box.width, bar.box.height) - 3 * thickness(bar));
}

Rect square_along(const ScrollBar& bar, int distance) {
    const Point offset = bar.is_vertical() ? Point{0, distance} : Point{distance, 0};
    return Rect::at(bar.box.top_left() + offset, {thickness(bar), thickness(bar)});
}

/// `value` x `by` / `over`, to the nearest.
int scaled(long long value, long long by, long long over) {
    over = std::max(1LL, over);
    return static_cast<int>((value * by + over / 2) / over);
}

} // namespace

int Slider::offset(int travel) const {
    return scaled(std::clamp(value, least, most) - least, travel, most - least);
}

Rect ScrollBar::arrow(int end) const {
    return square_along(*this, end < 0 ? 0 : travel(*this) + 2 * thickness(*this));
}

Rect ScrollBar::thumb() const {
    return square_along(*this, thickness(*this) + scaled(value, travel(*this), most));
}

int ScrollBar::value_at(Point at) const {
    const int along = (is_vertical() ? at.y - box.y : at.x - box.x) - 3 * thickness(*this) / 2;
    return scaled(std::clamp(along, 0, travel(*this)), most, travel(*this));
}

ScrollBar List::scroll_bar(int thickness) const {
    const int most = std::ssize(rows) > rows_per_page() ? static_cast<int>(rows.size()) - 1 : 0;
    return {{box.right(), box.y - 1, thickness, box.height + 2},
            most,
            std::min(value, most),
            rows_per_page(),
            on_change};
}

void List::for_each_shown(const std::function<void(const std::string&, Rect, bool)>& visit) const {
    const int end = std::min(first_shown() + rows_per_page(), static_cast<int>(rows.size()));
    for (int i = first_shown(); i < end; ++i) {
        visit(rows[i], {box.x, box.y + (i - first_shown()) * row_height, box.width, row_height},
              i == value);
    }
}

void add_row(Widgets& widgets, std::vector<Button> buttons, Rect row, int gap,
             const std::function<int(const std::string&)>& width_of) {
    int x = row.right() + gap;
    for (const Button& button : buttons) {
        x -= width_of(button.label) + gap;
    }
    for (Button& button : buttons) {
        button.box = {x, row.y, width_of(button.label), row.height};
        x += button.box.width + gap;
        widgets.emplace_back(std::move(button));
    }
}

} // namespace coverdisc::ui
