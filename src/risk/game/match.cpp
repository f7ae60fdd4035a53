#include "risk/game/match.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

namespace coverdisc::risk {
namespace {

Record new_record(const Board& board, Lineup lineup, std::uint64_t seed, Rules rules) {
    const int players = lineup.size();
    Random source{seed};
    Record record{.seed = seed, .lineup = std::move(lineup), .rules = rules};
    record.dice_random = source.split();
    record.players_random = source.split();
    record.deal = deal(board, players, rules, record.dice_random);
    if (rules.goal == Goal::missions) {
        record.missions = deal_missions(board, players, record.dice_random);
    }
    return record;
}

} // namespace

Record deal_in_secret(const Board& board, Lineup lineup, Rules rules,
                      const std::function<std::uint64_t()>& next_seed) {
    Record record = new_record(board, std::move(lineup), next_seed(), rules);
    // Everyone sees the land, and might work out from it what else its seed gave.
    record.missions = new_record(board, record.lineup, next_seed(), rules).missions;
    record.seed = 0;
    return record;
}

Game opening(const Board& board, const Record& record) {
    return {board,        record.lineup.size(), record.deal,
            record.rules, record.missions,      record.knowledge};
}

bool rolls_again(const Game& game, const Choice& choice) {
    const auto* attack = std::get_if<Attack>(&choice.move);
    return attack != nullptr && choice.down_to && game.phase() == Phase::attack &&
           game.units(attack->from) > std::max(1, *choice.down_to);
}

Match::Match(const Board& board, Lineup lineup, std::uint64_t seed, Rules rules)
    : Match(board, new_record(board, std::move(lineup), seed, rules)) {}

Match::Match(const Board& board, Record record)
    : record_(std::move(record)), seats_(record_.lineup.seats), game_(opening(board, record_)) {
    replay();
}

std::vector<Player> Match::humans() const {
    std::vector<Player> found;
    for (Player player = 0; player < game_.seats(); ++player) {
        if (is_here_[player] && record_.lineup.seats[player].is_human()) {
            found.push_back(player);
        }
    }
    return found;
}

void Match::seat_here_only(std::optional<Player> player) {
    for (Player other = 0; other < game_.seats(); ++other) {
        is_here_[other] = other == player;
    }
}

std::vector<Player> Match::replace_bots_not_among(const Seats& trusted) {
    std::vector<Player> replaced;
    for (Player player = 0; player < game_.seats(); ++player) {
        if (seat(player).is_bot() && std::ranges::count(trusted, seat(player)) == 0) {
            seats_[player] = seats::normal;
            replaced.push_back(player);
        }
    }
    return replaced;
}

std::span<const Step> Match::play(const Choice& choice) {
    const std::size_t first = record_.steps.size();
    do {
        append(game_.resolve(choice.move, record_.dice_random, choice.dice));
    } while (rolls_again(game_, choice));
    return std::span{record_.steps}.subspan(first);
}

void Match::append(const Step& step) {
    apply(step, record_.steps.size());
    record_.steps.push_back(step);
}

void Match::undo() {
    record_.steps.resize(undo_points_.back());
    game_ = opening(game_.board(), record_);
    undo_points_.clear();
    replay();
}

void Match::apply(const Step& step, std::size_t place) {
    const Player mover = game_.player();
    game_.apply(step);
    has_turn_just_passed_ = game_.player() != mover;
    const bool revealed_luck = std::holds_alternative<Attack>(step.move) || step.card;
    if (revealed_luck || has_turn_just_passed_ || is_over() ||
        record_.knowledge == Knowledge::partial) {
        undo_points_.clear();
    } else if (seat(mover).is_human()) {
        undo_points_.push_back(place);
    }
}

void Match::replay() {
    for (std::size_t place = 0; place < record_.steps.size(); ++place) {
        try {
            apply(record_.steps[place], place);
        } catch (const IllegalStep& error) {
            throw IllegalStep(fmt::format("step {} breaks the rules: {}", place + 1, error.what()));
        }
    }
}

} // namespace coverdisc::risk
