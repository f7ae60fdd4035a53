#pragma once

#include "risk/game/match.hpp"
#include "risk/link/connection.hpp"
#include "risk/screens/board/map_input.hpp"
#include "risk/screens/panel.hpp"

#include <array>
#include <optional>
#include <set>
#include <string>

namespace coverdisc::risk {

/// Turns a person's picks and button presses into moves.
class HumanTurn {
public:
    /// How far attacks go.
    struct AttackLimits {
        int dice = most_attacking_dice;
        /// Fighting to the end stops when the army is down to this many.
        int keep = 1;
    };

    /// `connection` is null for a game that is held here.
    HumanTurn(Match& match, const MapView& view, Connection* connection)
        : match_(&match), view_(&view), connection_(connection) {}

    /// While true, the result of a move has yet to come from the server.
    bool is_waiting() const { return connection_ != nullptr && connection_->awaits_result(); }
    AttackLimits& limits() { return limits_[game().player()]; }
    /// Places starting units for a player who has asked to have them all spread.
    void go_on_spreading();

    void pick(MapInput::Pick pick);
    /// Takes back the latest selection.
    void cancel();
    void trade(const CardSet& set);
    /// Empty if there is nothing to undo.
    ui::Action undo_action();

    /// The territories that can usefully be picked now.
    Territories choices() const;
    /// While true, the cursor keys belong to the panel's slider.
    bool is_asking_how_many() const;
    void add_controls(panel::Row& row, const ui::Action& set_limits);
    Scene scene(std::optional<Territory> pointed) const;

private:
    /// All that is forgotten when a turn ends.
    struct Selection {
        bool marching = false;
        std::optional<Territory> from;
        std::optional<Territory> to;
        int units = 0;
        std::optional<BattleReport> battle;
        std::string complaint;
    };

    const Game& game() const { return match_->game(); }
    Move crossing(Territory from, Territory to) const;
    Territories targets_of(Territory from) const;
    Territories sources() const;
    UnitRange unit_range() const;
    int units_to_send() const;

    bool check(const Move& move);
    void submit(const Choice& choice, Connection::Result then);
    void play(const Move& move);
    void show_result(Attack attack, const BattleReport& battle);
    void place(Territory to, bool all);
    void spread_units();
    void select_source(Territory t);
    void attack(Attack attack, bool to_the_end);
    void send_units();

    void add_placing_controls(panel::Row& row);
    void add_opening_controls(panel::Row& row);
    void add_attacking_controls(panel::Row& row, const ui::Action& set_limits);
    void add_slider(panel::Row& row);
    std::string prompt(std::optional<Territory> pointed) const;
    std::string battle_prompt(std::optional<Territory> pointed) const;

    Match* match_;
    const MapView* view_;
    Connection* connection_;
    std::array<AttackLimits, most_players> limits_;
    std::set<Player> spreading_;
    Selection selection_;
    /// How many units a click places; nothing for all of them.
    std::optional<int> handful_ = 1;
};

} // namespace coverdisc::risk
