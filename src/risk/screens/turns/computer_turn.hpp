#pragma once

#include "risk/game/match.hpp"
#include "risk/preferences.hpp"
#include "risk/screens/panel.hpp"

#include <optional>

namespace coverdisc::risk {

/// Plays the computer's moves one step at a time, each announced before it is made.
class ComputerTurn {
public:
    ComputerTurn(const Map& map, Match& match, MapView& view, Pace& pace)
        : map_(&map), match_(&match), view_(&view), pace_(&pace) {}

    void advance();
    bool is_skipping() const { return skipping_; }
    int frames_to_next_step() const;

    /// Whether an outside bot has the turn, and has yet to say what it will do next.
    bool awaits_bot() const;
    void hear(const Choice& choice);

    void add_controls(panel::Row& row);
    Scene scene() const;

private:
    std::optional<Choice> decide();
    void announce();
    void carry_out();
    void hurry();

    const Map* map_;
    Match* match_;
    MapView* view_;
    Pace* pace_;
    std::optional<Choice> announced_;
    std::optional<Choice> bots_answer_;
    bool is_bot_late_ = false; ///< A step has gone by for want of its answer.
    Scene scene_;
    bool skipping_ = false;
};

} // namespace coverdisc::risk
