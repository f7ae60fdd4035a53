#pragma once

#include "risk/screens/panel.hpp"
#include "risk/screens/turns/commentary.hpp"

#include <vector>

namespace coverdisc::risk {

/// Steps back and forth through a game, and changes nothing in it.
class Replay {
public:
    /// A finished game is shown from its start, and any other from where it has got to.
    Replay(const Map& map, const Match& match, MapView& view);

    const Game& game() const { return game_; }
    /// Whose entry is shown.
    Player player() const { return shown_ == 0 ? game_.player() : entries_[shown_ - 1].player; }
    int round() const { return shown_ == 0 ? game_.round() : entries_[shown_ - 1].round; }
    Scene scene() const;
    void add_controls(panel::Row& row, const ui::Action& done);

private:
    int last() const { return static_cast<int>(entries_.size()); }
    /// The nearest end of a turn before now, for -1, or after, for 1.
    int end_of_turn(int direction) const;
    void show(int entries);

    const Record* record_;
    MapView* view_;
    std::vector<LogEntry> entries_;
    int shown_ = 0; ///< How many entries have been done.
    Game game_;
};

} // namespace coverdisc::risk
