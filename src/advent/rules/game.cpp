#include "advent/rules/game.hpp"

#include "core/overloaded.hpp"

#include <algorithm>

namespace coverdisc::advent {

Game::Game(const Adventure& adventure, RoomId room, Objects carried)
    : adventure_(&adventure), room_(room), hit_points_(adventure.hit_points),
      carried_(std::move(carried)), walked_{{room_, {}}} {}

bool Game::has_won() const {
    return !looted_.empty() && std::ssize(looted_) == adventure_->treasures_to_find;
}

int Game::best(Object::Kind kind) const {
    int percent = 0;
    for (const int index : carried_) {
        const Object& object = adventure_->files.objects[index];
        if (object.kind == kind) {
            percent = std::max(percent, object.percent);
        }
    }
    return percent;
}

const Monster* Game::monster_in(RoomId room) const {
    return slain_.contains(room) ? nullptr : adventure_->monster_in(room);
}

const Treasure* Game::treasure_in(RoomId room) const {
    return looted_.contains(room) ? nullptr : adventure_->treasure_in(room);
}

std::vector<int> Game::objects_in(RoomId room) const {
    std::vector<int> lying;
    for (auto [object, end] = adventure_->objects_in.equal_range(room); object != end; ++object) {
        if (!carried_.contains(object->second)) {
            lying.push_back(object->second);
        }
    }
    return lying;
}

int Game::monster_hit_points() const {
    const Monster* const monster = monster_in(room_);
    if (monster == nullptr) {
        return 0;
    }
    const auto wound = wounds_.find(room_);
    return monster->hit_points - (wound == wounds_.end() ? 0 : wound->second);
}

bool Game::would_be_attacked_in(RoomId room) const {
    const Monster* const monster = monster_in(room);
    return monster != nullptr && (monster->hostile || wounds_.contains(room));
}

bool Game::can_go(Direction direction) const {
    return adventure_->beyond(room_, direction) != RoomId::none &&
           !is_locked(*adventure_, room_, direction, carried_);
}

bool Game::has_something_to_take() const {
    return treasure_in(room_) != nullptr || !objects_in(room_).empty();
}

bool Game::allows(const Step& step) const {
    return is_alive() &&
           std::visit(
               Overloaded{
                   [&](steps::Go go) { return can_go(go.direction); },
                   [&](steps::Hit hit) { return monster_in(room_) != nullptr && hit.damage >= 0; },
                   [&](steps::Hurt hurt) { return is_under_attack() && hurt.damage >= 0; },
                   [&](steps::Take) { return has_something_to_take() && !is_under_attack(); },
                   [&](steps::TakeTreasure) {
                       return treasure_in(room_) != nullptr && !is_under_attack();
                   },
                   [&](steps::TakeObject object) {
                       return std::ranges::count(objects_in(room_), object.index) > 0 &&
                              !is_under_attack();
                   },
                   [&](steps::Rest) { return !is_under_attack(); },
               },
               step);
}

void Game::apply(const Step& step) {
    if (!allows(step)) {
        throw IllegalStep("it cannot be done there");
    }
    std::visit(Overloaded{
                   [&](steps::Go go) {
                       walked_[room_].set(index_of(go.direction));
                       room_ = adventure_->beyond(room_, go.direction);
                       heading_ = go.direction;
                       walked_.try_emplace(room_);
                   },
                   [&](steps::Hit hit) {
                       if (hit.damage > 0 && hit.damage >= monster_hit_points()) {
                           slain_.insert(room_);
                       } else {
                           wounds_[room_] += hit.damage;
                       }
                   },
                   [&](steps::Hurt hurt) { hit_points_ = std::max(0, hit_points_ - hurt.damage); },
                   [&](steps::Take) {
                       take_treasure();
                       const std::vector<int> lying = objects_in(room_);
                       carried_.insert(lying.begin(), lying.end());
                   },
                   [&](steps::TakeTreasure) { take_treasure(); },
                   [&](steps::TakeObject object) { carried_.insert(object.index); },
                   [&](steps::Rest) {
                       // Monsters rest too, or fleeing and resting would wear down any of them.
                       hit_points_ = adventure_->hit_points;
                       for (auto& wound : wounds_) {
                           wound.second = 0;
                       }
                   },
               },
               step);
}

void Game::take_treasure() {
    if (const Treasure* treasure = treasure_in(room_)) {
        score_ += treasure->value;
        looted_.insert(room_);
    }
}

} // namespace coverdisc::advent
