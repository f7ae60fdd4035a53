#pragma once

#include "core/random.hpp"
#include "risk/rules/board.hpp"
#include "risk/rules/mission.hpp"
#include "risk/rules/move.hpp"
#include "risk/rules/opening.hpp"
#include "risk/rules/rules.hpp"

#include <optional>
#include <stdexcept>
#include <string_view>
#include <utility>
#include <vector>

namespace coverdisc::risk {

/// Under Fortifying::seven.
inline constexpr int longest_march = 7;
/// With a deck, a turn cannot open on this many cards without a trade.
inline constexpr int full_hand = 5;
/// A game in which no one can ever be wiped out is stopped after this round.
inline constexpr int last_round_of_a_deadlock = 100;

enum class Phase {
    claim,     ///< Placing one unit on a territory that nobody owns.
    capital,   ///< Placing one unit on the territory that is to be the capital.
    setup,     ///< Placing starting units.
    neutral,   ///< Placing the neutral army's starting units.
    reinforce, ///< Placing a turn's free units, or trading because the hand is full.
    choose,    ///< About to attack, or to rest if the rules have resting.
    rest,      ///< Placing the units that resting earned.
    attack,
    occupy,
    over,
};

std::string_view name_of(Phase phase);

/// A number of units that a move may take, both ends included.
struct UnitRange {
    int least = 0;
    int most = 0;

    bool contains(int units) const { return units >= least && units <= most; }
};

/// Whether a game is all there, or is a player's view of one that is held elsewhere. A view has
/// hidden cards and missions, and no deck.
enum class Knowledge { whole, partial };

class IllegalStep : public std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// A position, and the rules that it is under. It is a value, and applying a Step is its only
/// change.
class Game {
public:
    /// Either each of the `seats` owns something, or none does. A game of missions needs one for
    /// each. The board must outlive the game.
    Game(const Board& board, int seats, PerTerritory<Player> owners, Rules rules = original_rules,
         Missions missions = {}, Knowledge knowledge = Knowledge::whole);

    const Board& board() const { return *board_; }
    const Rules& rules() const { return rules_; }
    /// With the neutral army, if there is one, which comes last.
    int players() const { return static_cast<int>(sides_.size()); }
    /// Without it.
    int seats() const { return seats_; }
    /// The neutral army, and anyone who has resigned. They take no turns, and need not be beaten.
    bool is_passive(Player p) const { return sides_[p].is_passive; }
    /// Whether `p` can still win.
    bool is_in_play(Player p) const { return territory_count(p) > 0 && !is_passive(p); }
    Phase phase() const { return phase_; }
    Player player() const { return player_; }
    /// 0 during set-up.
    int round() const { return round_; }
    /// Whoever in play has the most territories; on a tie the most units, and then the first.
    Player leader() const;
    std::optional<Player> winner() const { return winner_; }

    /// By the player who picked it. None, unless they are the goal.
    const Territories& capitals() const { return capitals_; }
    /// Only in a game of missions. It is a secret, as are the kinds of card in a hand.
    const Mission& mission(Player p) const { return missions_[p]; }
    int rounds_to_hold_capitals() const { return risk::rounds_to_hold_capitals(rules_, seats_); }
    /// Whether `p` holds every capital, or has carried out a mission.
    bool has_met_goal(Player p) const;

    /// It can be `nobody` only in Phase::claim.
    Player owner(Territory t) const { return owners_[t]; }
    int units(Territory t) const { return units_[t]; }
    /// Whether `t` belongs to the player whose turn it is.
    bool is_mine(Territory t) const { return owners_[t] == player_; }

    /// Whether an attack could be made from `t`, given the units.
    bool faces_enemy(Territory t) const { return enemies_next_to_[t] > 0; }

    /// In order.
    const Territories& territories_of(Player p) const { return sides_[p].territories; }
    int territory_count(Player p) const { return static_cast<int>(territories_of(p).size()); }
    int unit_count(Player p) const { return sides_[p].units; }
    const Hand& hand(Player p) const { return sides_[p].hand; }
    int held_in_region(Player p, int region) const { return sides_[p].stakes[region].territories; }
    int units_in_region(Player p, int region) const { return sides_[p].stakes[region].units; }
    bool holds_region(Player p, int region) const {
        return held_in_region(p, region) == std::ssize(board_->regions()[region].territories);
    }
    int region_bonuses(Player p) const;
    /// What territories pay: for resting, or every turn, as the rules have it.
    int units_for_resting(Player p) const;
    int income(Player p) const { return region_bonuses(p) + units_for_resting(p); }
    /// How many of a player's territories have at least `units`.
    int garrisons(Player p, int units) const;

    /// The starting units that `p` has still to be given.
    int unplaced_units(Player p) const;
    int units_to_place() const { return units_to_place_; }
    bool has_captured() const { return has_captured_; }
    /// Until the player attacks or rests: one set, or with a deck any number.
    bool may_trade() const;
    /// While true, nothing else is allowed.
    bool must_trade() const { return must_trade_ && phase_ == Phase::reinforce; }
    /// Whether a card has paid on its own territory in this turn. Only one may.
    bool has_matched() const { return has_matched_; }
    int sets_traded() const { return sets_traded_; }
    int value_of(const CardSet& set) const;
    /// The set in hand that pays most, and among those the one with fewest wild cards.
    std::optional<CardSet> best_set(Player p) const;
    bool may_rest() const { return phase_ == Phase::choose && rules_.income == Income::resting; }
    bool may_attack() const { return phase_ == Phase::choose || phase_ == Phase::attack; }
    /// The last attack that succeeded.
    Attack capture() const { return capture_; }
    UnitRange occupation() const { return {least_occupation_, units_[capture_.from] - 1}; }
    UnitRange march_from(Territory t) const;
    /// Where the movement that ends a turn could take units from `t`, nearest first.
    Territories destinations(Territory t) const;

    /// Why `move` cannot be made now. Nothing if it can.
    std::optional<std::string_view> refusal(const Move& move) const;
    bool allows(const Move& move) const { return !refusal(move); }

    bool earns_card(const Move& move) const;
    /// Throws whatever dice, and draws whatever card, a legal move calls for. An attack has no more
    /// than `dice`, if the rules allow a choice.
    Step resolve(const Move& move, Random& random, int dice = most_attacking_dice) const;
    /// Throws IllegalStep, and changes nothing, if the step does not fit the position.
    void apply(const Step& step);

    /// In a partial game: what the hidden cards that `p` has taken from others turn out to be.
    void reveal_hand(Player p, Hand hand) { sides_[p].hand = std::move(hand); }

    bool operator==(const Game&) const = default;

private:
    /// What one player has in one region.
    struct Stake {
        int territories = 0;
        int units = 0;

        bool operator==(const Stake&) const = default;
    };

    /// All but the hand could be counted from the map, but computer players ask too often.
    struct Side {
        Territories territories;
        int units = 0;
        std::vector<Stake> stakes;
        Hand hand;
        bool is_passive = false;
        /// How many of their turns in a row have opened with every capital in their hands.
        int turns_with_capitals = 0;

        bool operator==(const Side&) const = default;
    };

    bool luck_fits(const Step& step) const;

    bool card_fits(const Step& step) const;
    std::optional<Territory> matching_territory(const CardSet& set) const;

    void trade(const CardSet& set, std::optional<Territory> matched);
    void resign(Player p);
    void place(Deploy place);
    void attack(Attack attack, const Roll& roll);
    void occupy(int units);
    void add_units(Territory t, int units);
    void add_holding(Territory t);
    void change_hands(Territory t);
    void inherit_from(Player loser);
    void count_enemies_next_to(Territory t);

    void continue_opening();
    void continue_setup(Player first);
    bool begin_placing_neutrals();
    void begin_turn();
    void end_turn();
    void pass_turn();
    void end_if_decided();
    bool end_if_goal_is_met();
    void end_game(Player winner);
    bool can_be_wiped_out(Player p) const;

    const Board* board_;
    Rules rules_;
    int seats_;
    Knowledge knowledge_;
    PerTerritory<Player> owners_;
    PerTerritory<int> units_;
    PerTerritory<int> enemies_next_to_;
    std::vector<Side> sides_;
    Territories capitals_;
    Missions missions_;
    Deck deck_;
    int sets_traded_ = 0;

    Phase phase_ = Phase::setup;
    Player player_ = 0;
    std::optional<Player> winner_;
    int round_ = 0;
    int units_to_place_ = 0;
    bool must_trade_ = false;
    bool has_traded_ = false;
    bool has_matched_ = false;
    bool is_hidden_goal_met_ = false;
    bool has_attacked_ = false;
    bool has_captured_ = false;
    Attack capture_;
    int least_occupation_ = 0;
};

} // namespace coverdisc::risk
