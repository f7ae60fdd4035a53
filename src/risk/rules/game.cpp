// How a game changes. What may change it is in refusals.cpp, and whose turn it is in turns.cpp.

#include "risk/rules/game.hpp"

#include "core/overloaded.hpp"

#include <algorithm>
#include <string>
#include <utility>

namespace coverdisc::risk {

std::string_view name_of(Phase phase) {
    constexpr std::array<std::string_view, 9> names{
        "claim", "capital", "setup", "reinforce", "choose", "rest", "attack", "occupy", "over"};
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

Game::Game(const Board& board, int players, PerTerritory<Player> owners, Rules rules,
           Missions missions)
    : board_(&board), rules_(rules), owners_(std::move(owners)), units_(board.size()),
      enemies_next_to_(board.size()),
      sides_(players, Side{.stakes = std::vector<Stake>(board.regions().size())}),
      missions_(std::move(missions)) {
    for (const Territory t : board.territories()) {
        if (owners_[t] != nobody) {
            add_holding(t);
            add_units(t, 1);
        }
    }
    continue_opening();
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

int Game::garrisons(Player p, int units) const {
    return static_cast<int>(
        std::ranges::count_if(territories_of(p), [&](Territory t) { return units_[t] >= units; }));
}

int Game::value_of(const CardSet& set) const {
    return rules_.cards == CardScheme::escalating ? escalating_value(sets_traded_)
                                                  : set.fixed_value;
}

std::optional<CardSet> Game::best_set(Player p) const {
    std::optional<CardSet> best;
    if (hand(p).size() >= 3) {
        for (const CardSet& set : card_sets) {
            if (hand(p).holds(set) && (!best || value_of(set) > value_of(*best))) {
                best = set;
            }
        }
    }
    return best;
}

Step Game::resolve(const Move& move, Random& random) const {
    Step step{move};
    if (const auto* attack = std::get_if<Attack>(&move)) {
        step.roll.attack = throw_dice(attacking_dice(units_[attack->from]), random);
        step.roll.defence = throw_dice(defending_dice(units_[attack->to]), random);
    } else if (earns_card(move)) {
        step.card =
            rules_.has_deck() ? deck_.pick(random) : plain_cards[random.below(plain_cards.size())];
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
        if (rules_.has_deck()) {
            deck_.take(*step.card);
        }
    }
    std::visit(Overloaded{
                   [&](const Trade& move) { trade(move.set); },
                   [&](const Deploy& move) { place(move); },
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

void Game::trade(const CardSet& set) {
    units_to_place_ += value_of(set);
    sides_[player_].hand.remove(set);
    if (rules_.has_deck()) {
        deck_.discard(set);
    }
    ++sets_traded_;
    has_traded_ = true;
    must_trade_ = must_trade_ && hand(player_).size() >= full_hand;
    phase_ = Phase::reinforce;
}

void Game::place(Deploy place) {
    if (phase_ == Phase::claim) {
        owners_[place.to] = player_;
        add_holding(place.to);
    } else if (phase_ == Phase::capital) {
        capitals_.push_back(place.to);
    }
    add_units(place.to, place.units);
    units_to_place_ -= place.units;
    if (end_if_goal_is_met() || units_to_place_ > 0) {
        return;
    }
    if (phase_ == Phase::claim || phase_ == Phase::capital) {
        player_ = (player_ + 1) % players();
        continue_opening();
    } else if (phase_ == Phase::setup) {
        ++player_;
        begin_setup();
    } else if (phase_ == Phase::rest) {
        end_turn();
    } else {
        phase_ = has_attacked_ ? Phase::attack : Phase::choose;
    }
}

void Game::attack(Attack attack, const Roll& roll) {
    const Losses losses = roll.losses();
    add_units(attack.from, -losses.attacker);
    add_units(attack.to, -losses.defender);
    phase_ = Phase::attack;
    has_attacked_ = true;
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
    phase_ = must_trade_ ? Phase::reinforce : Phase::attack;
    if (!end_if_goal_is_met()) {
        end_if_decided();
    }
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
    if (loser.territories.empty()) {
        inherit_from(owners_[t]);
    }
    owners_[t] = player_;
    add_holding(t);
    count_enemies_next_to(t);
}

void Game::inherit_from(Player loser) {
    if (rules_.has_deck()) {
        sides_[player_].hand.add(std::exchange(sides_[loser].hand, {}));
        must_trade_ = hand(player_).size() > full_hand;
    }
    for (Player p = 0; p < std::ssize(missions_); ++p) {
        if (p != player_ && missions_[p].victim == loser) {
            missions_[p].victim.reset();
        }
    }
}

void Game::count_enemies_next_to(Territory t) {
    enemies_next_to_[t] = static_cast<int>(std::ranges::count_if(
        board_->neighbours(t), [&](Territory next) { return owners_[next] != owners_[t]; }));
}

} // namespace coverdisc::risk
