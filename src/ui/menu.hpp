#pragma once

#include "core/event.hpp"
#include "ui/form.hpp"

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

namespace coverdisc::ui {

struct MenuItem {
    std::string label;
    Action action; ///< Without one, the item is greyed out.
    std::optional<Key> shortcut;
    bool ticked = false;
    bool ends_group = false; ///< A separator follows it.
};

using MenuItems = std::vector<MenuItem>;

/// The action whose shortcut `event` presses. The menu need not be open.
Response match_shortcut(const MenuItems& items, const Event& event);

struct MenuMetrics {
    int item_height = 0;
    int separator_height = 0;

    int height_of(const MenuItems& items) const;
};

/// An open menu: which item is lit, and what choosing it does.
class Menu {
public:
    /// `box` holds the items and nothing else.
    Menu(MenuItems items, Rect box, MenuMetrics metrics);

    /// Nothing while the menu stays open. Otherwise it closes, and this is what to do next.
    Response handle(const Event& event);

    const MenuItems& items() const { return items_; }
    Rect box() const { return box_; }
    Rect box_of(std::size_t item) const { return item_boxes_[item]; }
    std::optional<std::size_t> lit() const { return lit_; }

private:
    void point_at(Point at);
    void move_light(int direction);
    Response key(const Event& event, KeyCode code);
    Response choose() const;

    MenuItems items_;
    Rect box_;
    std::vector<Rect> item_boxes_;
    std::optional<std::size_t> lit_;
};

} // namespace coverdisc::ui
