// How the windows answer the mouse and the keyboard. Its look is in icon_windows_look.cpp.
#include "shell/launcher/icon_windows.hpp"

#include "core/overloaded.hpp"

#include <utility>

namespace coverdisc::shell::launcher {
namespace {

/// RISC OS allows a second.
constexpr int frames_for_double_click = frames_per_second;

} // namespace

void IconWindows::show(Part part, Items items) {
    IconGrid& icons = windows_[part].icons;
    icons.show(std::move(items), icons.chosen());
    last_click_.reset();
    opens_on_release_.reset();
    for (Part* focus : {&focus_, &focus_behind_filer_}) {
        *focus = *focus == part && icons.items().empty() ? programs : *focus;
    }
    lay_out();
}

void IconWindows::choose(Part part, int index) {
    focus_ = part;
    windows_[part].icons.choose(index);
}

void IconWindows::open_filer(Listing listing) {
    if (!std::exchange(shows_filer_, true)) {
        focus_behind_filer_ = focus_ == bar ? programs : focus_;
    }
    windows_[filer].title = std::move(listing.title);
    windows_[filer].icons.show(std::move(listing.items), listing.chosen);
    go_up_ = std::move(listing.go_up);
    close_ = std::move(listing.close);
    focus_ = filer;
    last_click_.reset();
    opens_on_release_.reset();
    lay_out();
}

void IconWindows::close_filer() {
    if (std::exchange(shows_filer_, false)) {
        focus_ = focus_behind_filer_;
    }
    show(filer, {});
}

std::vector<IconWindows::Part> IconWindows::parts_in_view() const {
    return shows_filer_ ? std::vector{filer, bar} : std::vector{programs, games, recent, bar};
}

std::optional<IconWindows::Spot> IconWindows::spot_at(Point at) const {
    for (const Part part : parts_in_view()) {
        if (const auto index = windows_[part].icons.index_at(at)) {
            return Spot{part, *index};
        }
    }
    return std::nullopt;
}

const Item* IconWindows::chosen_item() const {
    const IconGrid& icons = windows_[focus_].icons;
    return icons.items().empty() ? nullptr : &icons.items()[icons.chosen()];
}

ui::Response IconWindows::handle(const Event& event) {
    ui::Response response;
    const auto use_tools = [&] { return (response = tools_.handle(event)).has_value(); };
    std::visit(Overloaded{
                   [&](const event::Woken&) { last_click_.reset(); },
                   [&](const event::KeyPressed& e) { response = press(e.key); },
                   [&](const event::WheelTurned& e) { turn_wheel(e.up); },
                   [&](const event::PointerMoved& e) {
                       pointer_ = e.at;
                       use_tools();
                   },
                   [&](const event::ButtonDown& e) {
                       if (!use_tools()) {
                           press(e);
                       }
                   },
                   [&](const event::ButtonUp& e) {
                       if (!use_tools()) {
                           response = release(e);
                       }
                   },
                   [](const auto&) {},
               },
               event);
    lay_out();
    if (!response) {
        return response;
    }
    return [this, action = std::move(*response)] {
        action();
        lay_out();
    };
}

ui::Response IconWindows::press(Key key) {
    pointer_.reset();
    last_click_.reset();
    const Item* const item = chosen_item();
    if (key.code == KeyCode::enter && item != nullptr) {
        return key.shift && item->look_inside ? item->look_inside : item->open;
    }
    if (shows_filer_ && (key.code == KeyCode::backspace || key.code == KeyCode::escape)) {
        return key.code == KeyCode::escape ? close_ : go_up_;
    }
    if (key.code == KeyCode::tab) {
        move_focus(key.shift ? -1 : 1, true);
    } else if (!windows_[focus_].icons.press(key) &&
               (key.code == KeyCode::up || key.code == KeyCode::down)) {
        move_focus(key.code == KeyCode::up ? -1 : 1, false);
    }
    return std::nullopt;
}

void IconWindows::move_focus(int direction, bool wraps) {
    std::vector<Part> parts = parts_in_view();
    std::erase_if(parts, [&](Part p) { return p != focus_ && windows_[p].icons.items().empty(); });
    const auto count = std::ssize(parts);
    const auto next = std::ranges::find(parts, focus_) - parts.begin() + direction;
    if (wraps) {
        focus_ = parts[(next + count) % count];
    } else if (next >= 0 && next < count) {
        const IconGrid& from = windows_[focus_].icons;
        focus_ = parts[next];
        windows_[focus_].icons.choose_below(from.cell_of(from.chosen()).centre().x, direction > 0);
    }
}

/// The second click opens on its release, so that none of it reaches whatever has been opened.
void IconWindows::press(const event::ButtonDown& down) {
    const auto spot = spot_at(down.at);
    const bool is_second = std::exchange(last_click_, spot) == spot;
    const bool is_on_bar = spot && spot->part == bar;
    opens_on_release_ =
        (is_second || is_on_bar) && down.button != MouseButton::menu ? spot : std::nullopt;
    if (spot && !is_on_bar) {
        choose(spot->part, spot->index);
        effects_->emplace_back(effect::WakeAfter{frames_for_double_click});
    }
    if (down.button == MouseButton::menu) {
        last_click_.reset();
    }
}

ui::Response IconWindows::release(const event::ButtonUp& up) {
    const auto spot = std::exchange(opens_on_release_, std::nullopt);
    if (!spot || spot != spot_at(up.at)) {
        return std::nullopt;
    }
    last_click_.reset();
    return windows_[spot->part].icons.items()[spot->index].open;
}

void IconWindows::turn_wheel(int notches) {
    Part under = shows_filer_ ? filer : focus_;
    for (const Part part : parts_in_view()) {
        under = pointer_ && windows_[part].icons.area().contains(*pointer_) ? part : under;
    }
    windows_[under].icons.scroll(-notches);
}

JsonObject IconWindows::state() const {
    JsonArray windows;
    for (const Part part : parts_in_view()) {
        const IconGrid& icons = windows_[part].icons;
        JsonArray items;
        for (const Item& item : icons.items()) {
            const auto index = static_cast<int>(items.size());
            const Point at = icons.cell_of(index).centre();
            JsonObject json{{"name", item.name}, {"note", item.note}};
            if (icons.index_at(at) == index) {
                json.update({{"kind", item.kind.name}, {"x", at.x}, {"y", at.y}});
            }
            items.emplace_back(json);
        }
        windows.emplace_back(JsonObject{{"title", windows_[part].title}, {"items", items}});
    }
    const Item* const item = chosen_item();
    return {{"windows", windows}, {"chosen", item != nullptr ? Json(item->name) : Json()}};
}

} // namespace coverdisc::shell::launcher
