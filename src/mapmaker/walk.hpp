#pragma once

#include "mapmaker/stocking/tables.hpp"
#include "mapmaker/storey.hpp"

#include <map>
#include <memory>

namespace coverdisc::mapmaker {

/// Exploring a dungeon, and those that its stairs lead to. Each is dug when first reached, from a
/// seed that follows from the first one's, and is as it was left when the walker comes back.
class Walk {
public:
    enum class Outcome { blocked, locked, moved, opened_door, went_up, went_down };

    explicit Walk(Dungeon dungeon, Sight sight = Sight::line,
                  std::shared_ptr<const Tables> tables = std::make_shared<Tables>());

    /// `way` is one of `four_ways`. A shut door takes one step to open and another to enter, and so
    /// does a secret one. Whatever is stepped on is taken, sprung or seen off.
    Outcome step(Point way);
    /// Blocked unless the walker is on stairs, and the storey beyond has room for its own.
    Outcome take_stairs();
    void set_sight(Sight sight);

    const Storey& storey() const { return storeys_.at(depth_); }
    const Dungeon& dungeon() const { return storey().dungeon(); }
    Point position() const { return position_; }
    /// Flights of stairs below the start; negative above it.
    int depth() const { return depth_; }
    Sight sight() const { return sight_; }
    /// What the last step came upon, in a sentence or two. Often nothing.
    const std::string& news() const { return news_; }
    /// The value of all the treasure that has been taken.
    int haul() const { return haul_; }

private:
    void move_to(Point p);
    Outcome open_door(Point door);
    void meet(const Item& item);

    std::map<int, Storey> storeys_;
    int depth_ = 0;
    Point position_;
    Sight sight_;
    std::shared_ptr<const Tables> tables_;
    /// The names of the keys that are carried: by depth, and then by the door that each opens.
    std::map<int, ByCell<std::string>> keys_;
    std::string news_;
    int haul_ = 0;
};

} // namespace coverdisc::mapmaker
