#include "acorn/menu_tree.hpp"

#include "acorn/colours.hpp"
#include "acorn/look.hpp"

#include <algorithm>
#include <utility>

namespace coverdisc::acorn {
namespace {

constexpr ui::MenuMetrics menu_metrics{.item_height = row_height, .separator_height = 6};
/// The tick's and the arrow's, in OS units.
constexpr int mark_column = 24;
constexpr int label_indent = 6;

/// RISC OS writes Control as a caret, and Shift as an arrow.
std::string shortcut_label(const std::optional<Key>& key) {
    if (!key) {
        return "";
    }
    if (const auto with_alt = alt_label(*key)) {
        return *with_alt;
    }
    return std::string{key->ctrl ? "^" : ""} + (key->shift ? "⇧" : "") + key_cap(key->code);
}

void light(ui::Menu& menu, std::size_t index) {
    menu.handle(event::PointerMoved{menu.box_of(index).centre()});
}

void draw_separator(Painter& painter, Rect item) {
    constexpr int dash = 4;
    for (int x = item.x; x < item.right(); x += 2 * dash) {
        painter.fill({x, item.bottom() + 2, std::min(dash, item.right() - x), 1}, colours::black);
    }
}

void draw_level(Painter& painter, const MenuTree::Level& level) {
    const Mode mode = painter.mode();
    const int column = mode.across(mark_column);
    const int indent = mode.across(label_indent);
    painter.box(level.menu.box().inset(-1), colours::white);
    draw_title_bar(painter, title_bar(level.menu.box()), level.title, false);
    for (std::size_t i = 0; i < level.entries.size(); ++i) {
        const ui::MenuItem& item = level.menu.items()[i];
        const Rect row = level.menu.box_of(i);
        const Rect middle{row.x + column, row.y, row.width - 2 * column, row.height};
        const Rect words{middle.x + indent, row.y, middle.width - 2 * indent, row.height};
        const Colour face = level.menu.lit() == i ? colours::black : colours::white;
        const Colour ink = item.action ? colours::ink_on(face) : colours::light_grey;
        painter.fill(middle, face);
        painter.text(words, item.label, ink, ui::Align::left);
        painter.text(words, shortcut_label(item.shortcut), ink, ui::Align::right);
        if (item.ticked) {
            painter.sprite({row.x, row.y + 2}, tool_sprite("tick", mode));
        }
        if (level.entries[i].has_arrow()) {
            painter.sprite({middle.right(), row.y + 2},
                           tool_sprite(mode == mode_15 ? "submenu" : "solid-submenu", mode));
        }
        if (item.ends_group) {
            draw_separator(painter, row);
        }
    }
}

const MenuEntry* entry_with(const MenuEntries& entries, Key shortcut) {
    std::vector<const MenuEntries*> menus{&entries};
    for (std::size_t next = 0; next < menus.size(); ++next) {
        for (const MenuEntry& entry : *menus[next]) {
            if (entry.item.shortcut == shortcut && (entry.item.action || entry.box)) {
                return &entry;
            }
            if (entry.submenu) {
                menus.push_back(entry.submenu.get());
            }
        }
    }
    return nullptr;
}

} // namespace

std::shared_ptr<const MenuEntries> submenu_of(MenuEntries entries) {
    return entries.empty() ? nullptr : std::make_shared<const MenuEntries>(std::move(entries));
}

MenuEntries entries_of(const ui::MenuItems& items) {
    MenuEntries entries;
    for (const ui::MenuItem& item : items) {
        entries.push_back({item});
    }
    return entries;
}

int menu_height(const MenuEntries& entries) {
    int height = title_height + 3;
    for (const MenuEntry& entry : entries) {
        height += menu_metrics.height_of({entry.item});
    }
    return height;
}

const MenuEntry* find_shortcut(const MenuEntries& entries, const Event& event) {
    if (const auto key = shortcut_in(event)) {
        for (const Key shortcut : key->shortcuts()) {
            if (const MenuEntry* const entry = entry_with(entries, shortcut)) {
                return entry;
            }
        }
    }
    return nullptr;
}

MenuTree::MenuTree(std::string title, std::function<MenuEntries()> list, Point corner, Mode mode)
    : list_(std::move(list)), mode_(mode) {
    levels_.push_back(make_level(std::move(title), list_(), corner + Point{0, title_height + 2}));
}

MenuTree::Level MenuTree::make_level(std::string title, MenuEntries entries,
                                     Point first_item) const {
    const int marks = 2 * mode_.across(mark_column);
    int widest = text_width(title) - marks + cell;
    ui::MenuItems items;
    for (const MenuEntry& entry : entries) {
        const std::string key = shortcut_label(entry.item.shortcut);
        widest = std::max(widest, text_width(entry.item.label + (key.empty() ? "" : "  " + key)));
        items.push_back(entry.item);
        if (entry.has_arrow() && !entry.item.action) {
            items.back().action = [] {};
        }
    }
    const Size size{widest + mode_.across(2 * label_indent) + marks, menu_metrics.height_of(items)};
    const Rect room{1, title_height + 1, mode_.size().width - 2,
                    mode_.size().height - title_height - 2};
    const Rect box = Rect::at(first_item, size).kept_inside(room);
    return {std::move(title), std::move(entries), {std::move(items), box, menu_metrics}};
}

void MenuTree::refresh() {
    MenuEntries entries = list_();
    for (std::size_t depth = 0; depth < levels_.size(); ++depth) {
        Level& level = levels_[depth];
        const std::optional<std::size_t> lit = level.menu.lit();
        level = make_level(level.title, entries, level.menu.box().top_left());
        if (lit && *lit < entries.size()) {
            light(level.menu, *lit);
        }
        if (!level.menu.lit() || !entries[*lit].submenu) {
            close_beyond(depth);
            return;
        }
        entries = *level.entries[*lit].submenu;
    }
}

std::optional<std::size_t> MenuTree::level_at(Point at) const {
    for (std::size_t depth = levels_.size(); depth-- > 0;) {
        const Rect box = levels_[depth].menu.box();
        if (box.inset(-1).contains(at) || title_bar(box).contains(at)) {
            return depth;
        }
    }
    return std::nullopt;
}

void MenuTree::close_beyond(std::size_t depth) {
    levels_.erase(levels_.begin() + static_cast<std::ptrdiff_t>(depth) + 1, levels_.end());
    box_.reset();
}

/// It opens to the right, or to the left where there is no room.
void MenuTree::open_arrow(std::size_t index) {
    const MenuEntry entry = levels_.back().entries[index];
    const Rect row = levels_.back().menu.box_of(index);
    const auto left_edge = [&](int width) {
        if (row.right() + width > mode_.size().width && row.x >= width) {
            return row.x - width;
        }
        return row.right();
    };
    if (entry.box) {
        box_ = entry.box();
        box_->move_to({left_edge(box_->frame().width), row.y - title_height - 1}, mode_);
        form_ = {};
        form_.show(box_->widgets());
        return;
    }
    const std::string title = entry.submenu_title.empty() ? entry.item.label : entry.submenu_title;
    const int width = make_level(title, *entry.submenu, {}).menu.box().width + 2;
    levels_.push_back(make_level(title, *entry.submenu, {left_edge(width) + 1, row.y}));
}

/// Whatever is open stays so until the pointer reaches another item of a menu before it.
void MenuTree::point_at(Point at) {
    const auto depth = level_at(at);
    if (!depth) {
        if (!box_) {
            levels_.back().menu.handle(event::PointerMoved{at});
        }
        return;
    }
    ui::Menu& menu = levels_[*depth].menu;
    const std::optional<std::size_t> was_lit = menu.lit();
    menu.handle(event::PointerMoved{at});
    const std::optional<std::size_t> lit = menu.lit();
    const bool is_on_arrow = at.x >= menu.box().right() - mode_.across(mark_column);
    if (lit != was_lit) {
        close_beyond(*depth);
    }
    if (lit && is_on_arrow && !box_ && *depth + 1 == levels_.size() &&
        levels_.back().entries[*lit].has_arrow()) {
        open_arrow(*lit);
    }
}

/// A click on an item that has only an arrow opens it, since a finger cannot slide over to that.
ui::Action MenuTree::choose(bool stays_open, bool by_key) {
    const std::optional<std::size_t> lit = levels_.back().menu.lit();
    if (!lit) {
        return {};
    }
    ui::Action action = levels_.back().entries[*lit].item.action;
    if (!action) {
        open_arrow(*lit);
        if (by_key && !box_) {
            levels_.back().menu.handle(event::KeyPressed{{KeyCode::down}});
        }
    } else if (!stays_open) {
        levels_.clear();
    }
    return action;
}

ui::Action MenuTree::press(const Event& event, Key key) {
    const Level& level = levels_.back();
    const bool has_arrow = level.menu.lit() && level.entries[*level.menu.lit()].has_arrow();
    if (key.code == KeyCode::enter || key.code == KeyCode::space ||
        (key.code == KeyCode::right && has_arrow)) {
        return choose(key.shift, true);
    }
    if (key.code == KeyCode::left && levels_.size() > 1) {
        levels_.pop_back();
    } else if (key.code == KeyCode::up || key.code == KeyCode::down) {
        levels_.back().menu.handle(event);
    } else if (const MenuEntry* const entry = find_shortcut(levels_.front().entries, event);
               entry != nullptr && entry->item.action) {
        ui::Action action = entry->item.action;
        levels_.clear();
        return action;
    }
    return {};
}

ui::Action MenuTree::pass_to_box(const Event& event) {
    if (const auto inner = box_->filter(event, mode_)) {
        if (const ui::Response action = form_.handle(*inner)) {
            (*action)();
        }
    }
    if (box_->is_closed()) {
        levels_.clear();
    } else {
        form_.show(box_->widgets());
    }
    return {};
}

ui::Action MenuTree::handle(const Event& event) {
    const auto key = shortcut_in(event);
    if (key == Key{KeyCode::escape}) {
        levels_.clear();
        return {};
    }
    if (const auto* move = std::get_if<event::PointerMoved>(&event)) {
        if (box_ && (box_has_mouse_ || box_->frame().contains(move->at))) {
            return pass_to_box(event);
        }
        point_at(move->at);
    } else if (const auto* down = std::get_if<event::ButtonDown>(&event)) {
        box_has_mouse_ = box_ && box_->frame().contains(down->at);
        if (box_has_mouse_) {
            return pass_to_box(event);
        }
        point_at(down->at);
        if (!level_at(down->at)) {
            levels_.clear();
        }
    } else if (const auto* up = std::get_if<event::ButtonUp>(&event)) {
        // Choosing on release serves both a click and a press, drag and release.
        if (std::exchange(box_has_mouse_, false) && box_) {
            return pass_to_box(event);
        }
        if (!box_ && level_at(up->at) == levels_.size() - 1) {
            return choose(up->button == MouseButton::adjust, false);
        }
    } else if (box_ && key == Key{KeyCode::left} && !form_.focus_centre()) {
        box_.reset();
    } else if (box_) {
        return pass_to_box(event);
    } else if (key) {
        return press(event, *key);
    }
    return {};
}

void MenuTree::draw(Painter& painter) const {
    for (const Level& level : levels_) {
        draw_level(painter, level);
    }
    if (box_) {
        box_->draw(painter, form_, true);
    }
}

} // namespace coverdisc::acorn
