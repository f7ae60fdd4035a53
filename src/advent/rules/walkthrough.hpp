// Simulated play, for an author: whether an adventure can be won, and how hard its fights are.
#pragma once

#include "advent/world/reach.hpp"

namespace coverdisc::advent {

/// A fight to the end, from full health, with whatever has been found by then.
struct Fight {
    RoomId room = RoomId::none;
    int percent_fatal = 0;
    int percent_of_health = 0; ///< What it costs on average.
    /// Whether a bad monster stands between the player and something to take.
    bool is_needed = false;
};

struct Walkthrough {
    enum class Verdict {
        can_be_won,
        no_treasure,
        cut_off,   ///< One-way exits leave some treasure behind, whichever are taken.
        too_hard,  ///< A fight that is needed was never won.
        undecided, ///< There were too many ways to try.
    };

    Verdict verdict = Verdict::no_treasure;
    /// Where it goes wrong: the treasure that is left, or the fight.
    RoomId stumbling_block = RoomId::none;
    /// Every room within reach, in the order in which a careful player first enters them.
    std::vector<RoomId> rooms;
    std::vector<Fight> fights;
    /// Of those who rest between fights, and never flee or undo.
    int percent_who_win = 0;

    /// What has been picked up before `room` is entered.
    Objects carried_into(const Adventure& adventure, RoomId room) const;
};

/// The adventure must have a start.
Walkthrough walk_through(const Adventure& adventure);

} // namespace coverdisc::advent
