#pragma once

#include "risk/game/recent_turns.hpp"
#include "risk/screens/turns/computer_turn.hpp"
#include "risk/screens/turns/human_turn.hpp"
#include "risk/screens/turns/replay.hpp"
#include "ui/form.hpp"

#include <optional>
#include <string>

namespace coverdisc::risk {

/// One game on the screen: the map, the panel, and whoever has the turn.
class GameScreen {
public:
    /// What the panel's buttons ask of the program around it.
    struct Requests {
        ui::Action menu;
        ui::Action cards;
        ui::Action statistics;
        ui::Action new_game;
        ui::Action attack_limits;
        /// Controls of its own, to lie over the map.
        ui::Widgets extras;
    };

    /// `connection` is for a game that is held elsewhere, and must outlive it.
    GameScreen(const Map& map, Match match, Pace& pace, Requests requests,
               Connection* connection = nullptr);
    GameScreen(const GameScreen&) = delete;
    GameScreen& operator=(const GameScreen&) = delete;
    ~GameScreen() = default;

    const Match& match() const { return match_; }
    const MapView& view() const { return view_; }
    MapView& view() { return view_; }
    HumanTurn& human() { return human_; }
    ComputerTurn& computer() { return computer_; }
    const ComputerTurn& computer() const { return computer_; }
    /// The position on the screen, which in a replay is not the match's.
    const Game& game() const { return replay_ ? replay_->game() : match_.game(); }
    bool awaits_human() const { return !replay_ && match_.awaits_human() && !human_.is_waiting(); }

    bool is_replaying() const { return replay_.has_value(); }
    void toggle_replay();

    void handle(const Event& event);
    /// Brings the controls up to date, after any change from outside.
    void refresh();
    /// Nothing unless a computer has the turn.
    std::optional<int> frames_to_next_step() const;

    /// Shown in place of the prompt, until the next key or click.
    void notify(std::string notice) { notice_ = std::move(notice); }
    /// Shown until they begin to play.
    void report(const RecentTurns& recent);
    const panel::TurnNews& news() const { return news_; }
    bool shows_panel() const { return layout_ != panel::Layout::hidden; }
    void toggle_panel();

    Scene scene() const;
    void draw(acorn::Painter& painter) const;

private:
    bool is_for_the_map(const Event& event) const;
    void add_cards_button(panel::Row& row) const;
    panel::Subject subject() const;

    const Map* map_;
    Match match_;
    Requests requests_;
    Connection* connection_;
    panel::Layout layout_;
    MapView view_;
    MapInput input_;
    HumanTurn human_;
    ComputerTurn computer_;
    std::optional<Replay> replay_;
    ui::Form controls_;
    std::string notice_;
    panel::TurnNews news_;
    Territories lost_;
};

} // namespace coverdisc::risk
