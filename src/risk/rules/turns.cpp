// How a game passes from player to player, and how it ends.

#include "risk/rules/game.hpp"

#include <algorithm>
#include <utility>

namespace coverdisc::risk {

/// Territories are claimed, then capitals are picked, and then starting units are placed.
void Game::continue_opening() {
    if (std::ranges::count(owners_, nobody) > 0) {
        phase_ = Phase::claim;
        units_to_place_ = 1;
        return;
    }
    for (const Territory t : board_->territories()) {
        count_enemies_next_to(t);
    }
    player_ = static_cast<Player>(capitals_.size()) % players();
    if (rules_.goal == Goal::capitals && std::ssize(capitals_) < players()) {
        phase_ = Phase::capital;
        units_to_place_ = 1;
    } else {
        phase_ = Phase::setup;
        begin_setup();
    }
    end_if_decided();
}

/// Finds the next player with starting units to place, or else starts the first round.
void Game::begin_setup() {
    for (; player_ < players(); ++player_) {
        units_to_place_ = starting_units(board_->size(), players()) - unit_count(player_);
        if (units_to_place_ > 0) {
            return;
        }
    }
    player_ = 0;
    round_ = 1;
    begin_turn();
}

void Game::begin_turn() {
    has_traded_ = false;
    has_attacked_ = false;
    has_captured_ = false;
    must_trade_ = rules_.has_deck() && hand(player_).size() >= full_hand;
    units_to_place_ = rules_.income == Income::always ? income(player_) : region_bonuses(player_);
    phase_ = units_to_place_ > 0 || must_trade_ ? Phase::reinforce : Phase::choose;
}

void Game::end_turn() {
    if (end_if_goal_is_met()) {
        return;
    }
    do {
        player_ = (player_ + 1) % players();
        round_ += player_ == 0 ? 1 : 0;
    } while (territory_count(player_) == 0);
    begin_turn();

    bool is_deadlock = round_ > last_round_of_a_deadlock;
    for (Player p = 0; p < players() && is_deadlock; ++p) {
        is_deadlock = !can_be_wiped_out(p);
    }
    if (is_deadlock) {
        end_game(leader());
    }
}

/// One-way borders can leave a player with land that no enemy could ever get to.
bool Game::can_be_wiped_out(Player p) const {
    Territories edge = board_->territories();
    std::erase_if(edge, [&](Territory t) { return owners_[t] == p; });
    const PerTerritory<bool> exposed = board_->linked_to(std::move(edge), &Board::neighbours);
    return territory_count(p) > 0 &&
           std::ranges::all_of(territories_of(p), [&](Territory t) { return exposed[t]; });
}

/// A game is over when no border has enemies on its two sides. On a connected map that means
/// that one player is left.
void Game::end_if_decided() {
    if (std::ranges::none_of(board_->territories(),
                             [this](Territory t) { return faces_enemy(t); })) {
        end_game(leader());
    }
}

bool Game::has_met_goal(Player p) const {
    if (rules_.goal == Goal::conquest || round_ == 0) {
        return false;
    }
    if (rules_.goal == Goal::capitals) {
        return std::ranges::all_of(capitals_, [&](Territory t) { return owners_[t] == p; });
    }
    const Mission& task = mission(p);
    if (!task.regions.empty()) {
        return std::ranges::all_of(task.regions, [&](int r) { return holds_region(p, r); });
    }
    if (task.victim) {
        return territory_count(*task.victim) == 0;
    }
    return garrisons(p, task.garrison) >= task.territories;
}

bool Game::end_if_goal_is_met() {
    const bool is_met = has_met_goal(player_);
    if (is_met) {
        end_game(player_);
    }
    return is_met;
}

void Game::end_game(Player winner) {
    winner_ = winner;
    phase_ = Phase::over;
    units_to_place_ = 0;
    must_trade_ = false;
}

} // namespace coverdisc::risk
