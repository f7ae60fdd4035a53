#pragma once

#include "risk/match.hpp"
#include "risk/screens/panel.hpp"

#include <optional>

namespace coverdisc::risk {

enum class Pace { slow, normal, fast };

/// Plays the computer's moves one beat at a time, each announced before it is made.
class ComputerTurn {
public:
    ComputerTurn(const Map& map, Match& match, MapView& view, Pace& pace)
        : map_(&map), match_(&match), view_(&view), pace_(&pace) {}

    void beat();
    int frames_to_next_beat() const;

    void add_controls(panel::Row& row);
    Scene scene() const;

private:
    void announce();
    void carry_out();
    void hurry();

    const Map* map_;
    Match* match_;
    MapView* view_;
    Pace* pace_;
    std::optional<Choice> announced_;
    Scene scene_;
    bool skipping_ = false;
};

} // namespace coverdisc::risk
