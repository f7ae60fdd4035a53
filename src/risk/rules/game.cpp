// How a game changes. What may change it is in refusals.cpp.

#include "risk/rules/game.hpp"

#include "core/overloaded.hpp"

#include <algorithm>
#include <string>
#include <utility>

namespace coverdisc::risk {

std::string_view name_of(Phase phase) {
    constexpr std::array<std::string_view, 7> names{"setup",  "reinforce", "choose", "rest",
                                                    "attack", "occupy",    "over"};
    return names[static_cast<std::size_t>(phase)];
}

PerTerritory<Player> deal(const Board& board, int players, Random& random) {
    Territories pack = board.territories();
    random.shuffle(pack);
    PerTerritory<Player> owners{board.size()};
    int dealt = 0;
    for (const Territory t : pack) {
        owners[t] = players - 1 - dealt++ % players;
    }
    return owners;
}

int starting_units(int territories, int players) {
    constexpr int classic_territories = 42;
    const int classic_units = 50 - 5 * players;
    return (classic_units * territories + classic_territories / 2) / classic_territories;
}

Game::Game(const Board& board, int players, PerTerritory<Player> owners)
    : board_(&board), owners_(std::move(owners)), units_(board.size()),
      enemies_next_to_(board.size()),
      sides_(players, Side{.stakes = std::vector<Stake>(board.regions().size())}) {
    for (const Territory t : board.territories()) {
        add_holding(t);
        count_enemies_next_to(t);
        add_units(t, 1);
    }
    begin_setup();
    end_if_decided();
}

std::optional<Player> Game::winner() const {
    return phase_ == Phase::over ? std::optional{leader()} : std::nullopt;
}

Player Game::leader() const {
    const auto best = std::ranges::max_element(sides_, {}, [](const Side& side) {
        return std::pair{side.territories.size(), side.units};
    });
    return static_cast<Player>(best - sides_.begin());
}

int Game::region_bonuses(Player p) const {
    int total = 0;
    for (int region = 0; region < std::ssize(board_->regions()); ++region) {
        total += holds_region(p, region) ? board_->regions()[region].bonus : 0;
    }
    return total;
}

int Game::units_for_resting(Player p) const {
    return std::max(3, territory_count(p) / 3);
}

Step Game::resolve(const Move& move, Random& random) const {
    Step step{move};
    if (const auto* attack = std::get_if<Attack>(&move)) {
        step.roll.attack = throw_dice(attacking_dice(units_[attack->from]), random);
        step.roll.defence = throw_dice(defending_dice(units_[attack->to]), random);
    } else if (earns_card(move)) {
        step.card = all_cards[random.below(all_cards.size())];
    }
    return step;
}

void Game::apply(const Step& step) {
    if (const auto reason = refusal(step.move)) {
        throw IllegalStep(std::string{*reason});
    }
    if (!luck_fits(step)) {
        throw IllegalStep("the dice or the card do not fit the move");
    }
    if (step.card) {
        sides_[player_].hand.add(*step.card);
    }
    std::visit(Overloaded{
                   [&](const Trade& trade) {
                       sides_[player_].hand.remove(trade.set);
                       has_traded_ = true;
                       units_to_place_ += trade.set.value;
                       phase_ = Phase::reinforce;
                   },
                   [&](const Place& move) { place(move); },
                   [&](const Rest&) {
                       units_to_place_ = units_for_resting(player_);
                       phase_ = Phase::rest;
                   },
                   [&](const Attack& move) { attack(move, step.roll); },
                   [&](const Occupy& move) { occupy(move.units); },
                   [&](const March& march) {
                       add_units(march.from, -march.units);
                       add_units(march.to, march.units);
                       end_turn();
                   },
                   [&](const EndTurn&) { end_turn(); },
               },
               step.move);
}

void Game::place(Place place) {
    add_units(place.to, place.units);
    units_to_place_ -= place.units;
    if (units_to_place_ > 0) {
        return;
    }
    if (phase_ == Phase::setup) {
        ++player_;
        begin_setup();
    } else if (phase_ == Phase::rest) {
        end_turn();
    } else {
        phase_ = Phase::choose;
    }
}

void Game::attack(Attack attack, const Roll& roll) {
    const Losses losses = roll.losses();
    add_units(attack.from, -losses.attacker);
    add_units(attack.to, -losses.defender);
    phase_ = Phase::attack;
    if (units_[attack.to] == 0) {
        change_hands(attack.to);
        has_captured_ = true;
        capture_ = attack;
        least_occupation_ = roll.attack.count();
        phase_ = Phase::occupy;
    }
}

void Game::occupy(int units) {
    add_units(capture_.from, -units);
    add_units(capture_.to, units);
    phase_ = Phase::attack;
    end_if_decided();
}

void Game::add_units(Territory t, int units) {
    units_[t] += units;
    Side& side = sides_[owners_[t]];
    side.units += units;
    if (const auto region = board_->region_of(t)) {
        side.stakes[*region].units += units;
    }
}

void Game::add_holding(Territory t) {
    Side& side = sides_[owners_[t]];
    side.territories.insert(std::ranges::lower_bound(side.territories, t), t);
    if (const auto region = board_->region_of(t)) {
        ++side.stakes[*region].territories;
    }
}

/// Gives an emptied territory to the player whose turn it is.
void Game::change_hands(Territory t) {
    Side& loser = sides_[owners_[t]];
    std::erase(loser.territories, t);
    if (const auto region = board_->region_of(t)) {
        --loser.stakes[*region].territories;
    }
    for (const Territory from : board_->approaches(t)) {
        enemies_next_to_[from] += (owners_[from] == owners_[t] ? 1 : 0) - (is_mine(from) ? 1 : 0);
    }
    owners_[t] = player_;
    add_holding(t);
    count_enemies_next_to(t);
}

void Game::count_enemies_next_to(Territory t) {
    enemies_next_to_[t] = static_cast<int>(std::ranges::count_if(
        board_->neighbours(t), [&](Territory next) { return owners_[next] != owners_[t]; }));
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
    has_captured_ = false;
    units_to_place_ = region_bonuses(player_);
    phase_ = units_to_place_ > 0 ? Phase::reinforce : Phase::choose;
}

void Game::end_turn() {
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
        phase_ = Phase::over;
        units_to_place_ = 0;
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
        phase_ = Phase::over;
        units_to_place_ = 0;
    }
}

} // namespace coverdisc::risk
