#pragma once

#include "risk/game/match.hpp"
#include "risk/screens/board/map_input.hpp"
#include "risk/screens/panel.hpp"

#include <optional>
#include <string>

namespace coverdisc::risk {

/// Turns a person's picks and button presses into moves.
class HumanTurn {
public:
    explicit HumanTurn(Match& match) : match_(&match) {}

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
    void add_controls(panel::Row& row);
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
    void play(const Move& move);
    void place(Territory to, bool all);
    void spread_units();
    void select_source(Territory t);
    void attack(Attack attack, bool to_the_end);
    void send_units();

    void add_placing_controls(panel::Row& row);
    void add_opening_controls(panel::Row& row);
    void add_attacking_controls(panel::Row& row);
    void add_slider(panel::Row& row);
    std::string prompt(std::optional<Territory> pointed) const;
    std::string battle_prompt(std::optional<Territory> pointed) const;

    Match* match_;
    Selection selection_;
    /// How many units a click places; nothing for all of them.
    std::optional<int> handful_ = 1;
};

} // namespace coverdisc::risk
