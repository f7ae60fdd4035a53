#pragma once

#include "advent/world/reach.hpp"

#include <map>
#include <set>
#include <stdexcept>
#include <variant>
#include <vector>

namespace coverdisc::advent {

/// The smallest things that happen. Blows carry their damage, so that a saved game never depends
/// on how combat is reckoned.
namespace steps {
struct Go {
    Direction direction{};
};
/// The player's blow. 0 is a miss.
struct Hit {
    int damage = 0;
};
/// The monster's blow. 0 is a miss.
struct Hurt {
    int damage = 0;
};
/// All that is here.
struct Take {};
struct TakeTreasure {};
struct TakeObject {
    int index = 0; ///< Into the adventure's list.
};
struct Rest {};
} // namespace steps

using Step = std::variant<steps::Go, steps::Hit, steps::Hurt, steps::Take, steps::TakeTreasure,
                          steps::TakeObject, steps::Rest>;

class IllegalStep : public std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// Where a player has got to in an adventure. It is a value, and applying a Step is its only
/// change. It holds only what has changed, and so is small however large the adventure.
class Game {
public:
    /// The adventure must outlive the game, and have no errors.
    explicit Game(const Adventure& adventure)
        : Game(adventure, adventure.start, adventure.carried_at_start) {}
    Game(const Adventure& adventure, RoomId room, Objects carried);

    const Adventure& adventure() const { return *adventure_; }
    RoomId room() const { return room_; }
    /// The way that the player last went.
    std::optional<Direction> heading() const { return heading_; }
    int hit_points() const { return hit_points_; }
    bool is_alive() const { return hit_points_ > 0; }

    long long score() const { return score_; }
    const std::set<RoomId>& looted() const { return looted_; }
    bool has_won() const;
    const Objects& carried() const { return carried_; }
    /// The percentage of the best weapon or armour that is carried, or 0.
    int best(Object::Kind kind) const;

    /// The rooms that have been entered, each with the exits by which it has been left.
    const std::map<RoomId, std::bitset<6>>& walked() const { return walked_; }

    /// What is still there: nothing once it is dead or taken.
    const Monster* monster_in(RoomId room) const;
    const Treasure* treasure_in(RoomId room) const;
    std::vector<int> objects_in(RoomId room) const;

    /// Of the monster here, if there is one.
    int monster_hit_points() const;
    /// Whether there is a monster there that is bad, or has been provoked.
    bool would_be_attacked_in(RoomId room) const;
    bool is_under_attack() const { return would_be_attacked_in(room_); }
    bool can_go(Direction direction) const;
    bool has_something_to_take() const;

    bool allows(const Step& step) const;
    /// Throws IllegalStep, and changes nothing, if it is not allowed.
    void apply(const Step& step);

private:
    void take_treasure();

    const Adventure* adventure_;
    RoomId room_;
    std::optional<Direction> heading_;
    int hit_points_;
    long long score_ = 0;
    std::set<RoomId> looted_;
    Objects carried_;
    std::map<RoomId, std::bitset<6>> walked_;
    /// Each room has a monster of its own. These have been attacked, and have taken this damage.
    std::map<RoomId, int> wounds_;
    std::set<RoomId> slain_;
};

} // namespace coverdisc::advent
