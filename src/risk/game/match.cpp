#include "risk/game/match.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

namespace coverdisc::risk {
namespace {

Record new_record(const Board& board, Seats seats, std::uint64_t seed, Rules rules) {
    const auto players = static_cast<int>(seats.size());
    Random source{seed};
    Record record{.seed = seed, .seats = std::move(seats), .rules = rules};
    record.dice_random = source.split();
    record.players_random = source.split();
    record.deal = rules.start == Start::dealt ? deal(board, players, record.dice_random)
                                              : PerTerritory<Player>{board.size(), nobody};
    if (rules.goal == Goal::missions) {
        record.missions = deal_missions(board, players, record.dice_random);
    }
    return record;
}

} // namespace

Game opening(const Board& board, const Record& record) {
    return {board, static_cast<int>(record.seats.size()), record.deal, record.rules,
            record.missions};
}

Match::Match(const Board& board, Seats seats, std::uint64_t seed, Rules rules)
    : Match(board, new_record(board, std::move(seats), seed, rules)) {}

Match::Match(const Board& board, Record record)
    : record_(std::move(record)), seats_(record_.seats), game_(opening(board, record_)) {
    replay();
}

std::vector<Player> Match::humans() const {
    std::vector<Player> found;
    for (Player player = 0; player < game_.players(); ++player) {
        if (seat(player).is_human()) {
            found.push_back(player);
        }
    }
    return found;
}

std::vector<Player> Match::replace_bots_not_among(const Seats& trusted) {
    std::vector<Player> replaced;
    for (Player player = 0; player < game_.players(); ++player) {
        if (seat(player).is_bot() && std::ranges::count(trusted, seat(player)) == 0) {
            seats_[player] = seats::normal;
            replaced.push_back(player);
        }
    }
    return replaced;
}

std::span<const Step> Match::play(const Choice& choice) {
    const std::size_t first = record_.steps.size();
    const auto* attack = std::get_if<Attack>(&choice.move);
    do {
        const Step step = game_.resolve(choice.move, record_.dice_random);
        apply(step, record_.steps.size());
        record_.steps.push_back(step);
    } while (attack != nullptr && choice.down_to && game_.phase() == Phase::attack &&
             game_.units(attack->from) > std::max(1, *choice.down_to));
    return std::span{record_.steps}.subspan(first);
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
    if (revealed_luck || has_turn_just_passed_ || is_over()) {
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
