#include "advent/workshop/draft.hpp"

#include "advent/world/layout.hpp"

#include <algorithm>
#include <utility>

namespace coverdisc::advent::workshop {

Draft::Draft(AdventureFiles files) {
    begin_edit("", start_coordinates);
    replace(std::move(files));
    done_.clear();
}

const Room* Draft::room(Coordinates at) const {
    const auto found = rooms_.find(at);
    return found != rooms_.end() ? &found->second : nullptr;
}

AdventureFiles Draft::files() const {
    std::vector<const Room*> in_order;
    in_order.reserve(rooms_.size());
    for (const auto& entry : rooms_) {
        in_order.push_back(&entry.second);
    }
    std::ranges::sort(in_order, {}, &Room::line);
    AdventureFiles whole = lists_;
    whole.rooms.clear();
    whole.rooms.reserve(in_order.size() + lists_.rooms.size());
    for (const Room* const each : in_order) {
        whole.rooms.push_back(*each);
    }
    whole.rooms.insert(whole.rooms.end(), lists_.rooms.begin(), lists_.rooms.end());
    return whole;
}

Coordinates Draft::beyond(Coordinates from, Direction direction) const {
    return step(from, direction, axes_);
}

void Draft::begin_edit(std::string name, Coordinates where, bool continues) {
    begun_.reset();
    if (!continues || !undone_.empty() || name_to_undo() != name || done_.back().where != where) {
        begun_ = Edit{std::move(name), where, version_, axes_};
    }
}

Draft::Edit& Draft::edit_in_hand() {
    if (begun_) {
        done_.push_back(*std::exchange(begun_, std::nullopt));
        undone_.clear();
    }
    version_ = ++last_version_;
    return done_.back();
}

void Draft::remember_room(Coordinates at) {
    const Room* const was = room(at);
    edit_in_hand().rooms.try_emplace(at, was != nullptr ? std::optional{*was} : std::nullopt);
}

Room& Draft::change_room(Coordinates at) {
    remember_room(at);
    return rooms_.try_emplace(at, Room{.at = at, .line = ++last_line_}).first->second;
}

void Draft::erase_room(Coordinates at) {
    remember_room(at);
    rooms_.erase(at);
}

AdventureFiles& Draft::change_lists() {
    if (Edit& edit = edit_in_hand(); !edit.lists) {
        edit.lists = lists_;
    }
    return lists_;
}

void Draft::replace(AdventureFiles files) {
    while (!rooms_.empty()) {
        erase_room(rooms_.begin()->first);
    }
    std::vector<Room> given = std::exchange(files.rooms, {});
    change_lists() = std::move(files);
    axes_ = Layout{given}.axes();
    for (Room& each : given) {
        each.line = ++last_line_;
        if (rooms_.contains(each.at)) {
            lists_.rooms.push_back(std::move(each));
        } else {
            Room& place = change_room(each.at);
            place = std::move(each);
        }
    }
}

Coordinates Draft::exchange(std::vector<Edit>& from, std::vector<Edit>& to) {
    begun_.reset();
    Edit& edit = to.emplace_back(std::move(from.back()));
    from.pop_back();
    for (auto& [at, other] : edit.rooms) {
        auto present = rooms_.extract(at);
        if (other) {
            rooms_.emplace(at, std::move(*other));
        }
        other = present ? std::optional{std::move(present.mapped())} : std::nullopt;
    }
    if (edit.lists) {
        std::swap(*edit.lists, lists_);
    }
    std::swap(edit.axes, axes_);
    std::swap(edit.version, version_);
    return edit.where;
}

} // namespace coverdisc::advent::workshop
