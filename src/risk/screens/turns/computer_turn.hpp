#pragma once

#include "risk/game/match.hpp"
#include "risk/link/connection.hpp"
#include "risk/preferences.hpp"
#include "risk/screens/panel.hpp"

#include <optional>

namespace coverdisc::risk {

/// Plays the moves of computers, and of people elsewhere, one step at a time. Each is announced
/// before it is made.
class ComputerTurn {
public:
    ComputerTurn(const Map& map, Match& match, MapView& view, Pace& pace,
                 const Connection* connection)
        : map_(&map), match_(&match), view_(&view), pace_(&pace), connection_(connection) {}

    void advance();
    /// Forgets a move that was announced before some other step was taken.
    void refresh();
    bool is_skipping() const { return skipping_; }
    /// Nothing while it waits for a server.
    std::optional<int> frames_to_next_step() const;

    /// Whether an outside bot has the turn, and has yet to say what it will do next.
    bool awaits_bot() const;
    void hear(const Choice& choice);

    void add_controls(panel::Row& row);
    Scene scene() const;

private:
    std::optional<Choice> decide();
    std::span<const Step> play(const Choice& choice);
    bool is_held_up() const;
    void announce();
    void carry_out();
    void hurry();

    const Map* map_;
    Match* match_;
    MapView* view_;
    Pace* pace_;
    const Connection* connection_; ///< Null for a game that is held here.
    std::optional<Choice> announced_;
    std::optional<Choice> bots_answer_;
    bool is_bot_late_ = false; ///< A step has gone by for want of its answer.
    Scene scene_;
    std::size_t announced_at_ = 0; ///< After how many steps.
    bool skipping_ = false;
};

} // namespace coverdisc::risk
