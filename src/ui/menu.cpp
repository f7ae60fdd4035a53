#include "ui/menu.hpp"

#include "core/overloaded.hpp"

#include <utility>

namespace coverdisc::ui {

Response match_shortcut(const MenuItems& items, const Event& event) {
    const auto key = shortcut_in(event);
    if (!key) {
        return std::nullopt;
    }
    for (const Key shortcut : key->shortcuts()) {
        for (const MenuItem& item : items) {
            if (item.shortcut == shortcut && item.action) {
                return item.action;
            }
        }
    }
    return std::nullopt;
}

int MenuMetrics::height_of(const MenuItems& items) const {
    int height = 0;
    for (const MenuItem& item : items) {
        height += item_height + (item.ends_group ? separator_height : 0);
    }
    return height;
}

Menu::Menu(MenuItems items, Rect box, MenuMetrics metrics) : items_(std::move(items)), box_(box) {
    int y = box.y;
    for (const MenuItem& item : items_) {
        item_boxes_.push_back({box.x, y, box.width, metrics.item_height});
        y += metrics.item_height + (item.ends_group ? metrics.separator_height : 0);
    }
}

Response Menu::handle(const Event& event) {
    return std::visit(Overloaded{
                          [&](const event::PointerMoved& e) {
                              point_at(e.at);
                              return Response{};
                          },
                          [&](const event::ButtonDown& e) {
                              point_at(e.at);
                              return box_.contains(e.at) ? Response{} : nothing_to_do();
                          },
                          // Choosing on release serves both a click and a press, drag and release.
                          [&](const event::ButtonUp&) { return choose(); },
                          [&](const event::KeyPressed& e) { return key(event, e.key.code); },
                          [](const auto&) { return Response{}; },
                      },
                      event);
}

void Menu::point_at(Point at) {
    lit_.reset();
    for (std::size_t i = 0; i < items_.size(); ++i) {
        if (item_boxes_[i].contains(at) && items_[i].action) {
            lit_ = i;
        }
    }
}

void Menu::move_light(int direction) {
    const std::size_t count = items_.size();
    std::size_t index = lit_.value_or(direction > 0 ? count - 1 : 0);
    for (std::size_t tried = 0; tried < count; ++tried) {
        index = (index + count + direction) % count;
        if (items_[index].action) {
            lit_ = index;
            return;
        }
    }
}

Response Menu::key(const Event& event, KeyCode code) {
    switch (code) {
    case KeyCode::up:
    case KeyCode::down:
        move_light(code == KeyCode::up ? -1 : 1);
        return std::nullopt;
    case KeyCode::enter:
    case KeyCode::space:
        return choose();
    case KeyCode::escape:
        return nothing_to_do();
    default:
        return match_shortcut(items_, event);
    }
}

Response Menu::choose() const {
    return lit_ ? Response{items_[*lit_].action} : std::nullopt;
}

} // namespace coverdisc::ui
