#pragma once

#include "risk/game/lineup.hpp"
#include "risk/rules/game.hpp"

#include <cstdint>
#include <functional>
#include <span>
#include <utility>
#include <vector>

namespace coverdisc::risk {

/// A whole game as it is saved: the deal and every step. Nothing in it depends on a screen, or on
/// how a computer player thinks.
struct Record {
    std::uint64_t seed = 0;
    Lineup lineup;
    Rules rules;
    PerTerritory<Player> deal;
    Missions missions;
    std::vector<Step> steps;
    /// Kept apart, so that how much the computer players dither does not change the dice.
    Random dice_random{0};
    Random players_random{0};
    Knowledge knowledge = Knowledge::whole;
};

/// Deals a new game. `next_seed` is asked once for the land, and once for the missions.
Record deal_in_secret(const Board& board, Lineup lineup, Rules rules,
                      const std::function<std::uint64_t()>& next_seed);

/// The position before the first step.
Game opening(const Board& board, const Record& record);

/// Whether `choice`, having been made once, calls for another roll.
bool rolls_again(const Game& game, const Choice& choice);

/// A game in progress, with its players and its past.
class Match {
public:
    /// Deals a new game. There must be a territory for every seat.
    Match(const Board& board, Lineup lineup, std::uint64_t seed, Rules rules = original_rules);
    /// Plays a record back. Throws IllegalStep, with the step's number, if it breaks the rules.
    Match(const Board& board, Record record);

    const Game& game() const { return game_; }
    const Record& record() const { return record_; }
    /// Who is playing now. The record keeps the name of a bot that has been replaced.
    const Seats& seats() const { return seats_; }
    const Seat& seat(Player player) const { return seats_[player]; }
    /// The people at this screen, even if a computer is playing for them.
    std::vector<Player> humans() const;
    bool is_here(Player player) const { return seat(player).is_human() && is_here_[player]; }
    /// For a game that is held elsewhere.
    void seat_here_only(std::optional<Player> player);
    void reseat(Player player, Seat seat) { seats_[player] = std::move(seat); }
    /// Puts `normal` in the place of any other bot, and returns those places.
    std::vector<Player> replace_bots_not_among(const Seats& trusted);

    bool is_over() const { return game_.phase() == Phase::over; }
    bool awaits_human() const { return !is_over() && is_here(game_.player()); }

    /// What the built-in player whose turn it is would do now.
    Choice ask_computer() { return seat(game_.player()).strategy(game_, record_.players_random); }

    /// Makes a legal choice, and returns the steps that it came to: good until the next change.
    std::span<const Step> play(const Choice& choice);
    /// Takes a step whose luck was settled elsewhere. Throws IllegalStep.
    void append(const Step& step);
    /// See Game::reveal_hand.
    void reveal_hand(Player player, Hand hand) { game_.reveal_hand(player, std::move(hand)); }

    /// True if the last step handed play to another player.
    bool has_turn_just_passed() const { return has_turn_just_passed_; }

    /// True if the last step was a person's, threw no dice, drew no card, and left play with them.
    /// So nobody takes back another's move, or moves again after seeing the reply.
    bool can_undo() const { return !undo_points_.empty(); }
    /// Takes back that step.
    void undo();

private:
    void apply(const Step& step, std::size_t place);
    void replay();

    Record record_;
    Seats seats_;
    std::vector<bool> is_here_ = std::vector<bool>(seats_.size(), true);
    Game game_;
    bool has_turn_just_passed_ = false;
    /// The indices of the steps that can be taken back.
    std::vector<std::size_t> undo_points_;
};

} // namespace coverdisc::risk
