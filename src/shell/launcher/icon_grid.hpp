#pragma once

#include "shell/launcher/item.hpp"

namespace coverdisc::shell::launcher {

/// Rows of icons that scroll, with one of them chosen.
class IconGrid {
public:
    IconGrid(Rect area, Size cell) : area_(area), cell_(cell) {}

    void show(Items items, int chosen = 0);
    const Items& items() const { return items_; }
    Rect area() const { return area_; }
    Rect cell_of(int index) const;
    std::optional<int> index_at(Point at) const;

    int chosen() const { return chosen_; }
    /// And brings it into view.
    void choose(int index);
    /// The nearest that is in view in the top or the bottom row.
    void choose_below(int x, bool is_from_above);
    /// Arrows and pages move the choice, and a letter goes to the next name that starts with it.
    /// False for any other key, and for Up and Down where there is no further row.
    bool press(Key key);

    void scroll(int rows) { scroll_to(top_row_ + rows); }
    /// Down the right of the area, outside it.
    ui::ScrollBar scroll_bar(int thickness);

    void draw(acorn::Painter& painter, bool shows_choice) const;

private:
    int count() const { return static_cast<int>(items_.size()); }
    int columns() const { return area_.width / cell_.width; }
    int rows_in_view() const { return area_.height / cell_.height; }
    int last_top_row() const;
    int first_in_view() const { return top_row_ * columns(); }
    int end_of_view() const;
    void scroll_to(int row);
    void choose_by_letter(char32_t letter);
    std::vector<std::string> caption_of(const Item& item) const;

    Rect area_;
    Size cell_;
    Items items_;
    int chosen_ = 0;
    int top_row_ = 0;
};

} // namespace coverdisc::shell::launcher
