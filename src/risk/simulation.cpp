#include "risk/simulation.hpp"

#include "risk/match.hpp"

#include <algorithm>
#include <future>

namespace coverdisc::risk {
namespace {

/// Depends on the game's number alone, and not on which thread plays it.
std::uint64_t seed_of_game(std::uint64_t seed, std::int64_t number) {
    return Random{Random{seed}.next() + static_cast<std::uint64_t>(number)}.next();
}

void play_game(const Board& board, const Simulation& simulation, std::int64_t number,
               Tally& tally) {
    Seats seats = simulation.seats;
    const auto turned = number % std::ssize(seats);
    std::rotate(seats.begin(), seats.begin() + turned, seats.end());

    Match match{board, seats, seed_of_game(simulation.seed, number)};
    while (!match.is_over() && match.game().round() <= round_limit) {
        for (const Step& step : match.play(match.ask_computer())) {
            if (const Roll& roll = step.roll; roll.attack.count() > 0) {
                ++tally.rolls[{roll.attack.count(), roll.defence.count()}][roll.losses().attacker];
            }
        }
    }

    ++tally.games;
    tally.rounds += std::min(match.game().round(), round_limit);
    if (const auto winner = match.game().winner()) {
        ++tally.wins[(*winner + turned) % std::ssize(seats)];
    } else {
        ++tally.unfinished;
    }
}

void add(Tally& total, const Tally& part) {
    total.games += part.games;
    total.unfinished += part.unfinished;
    total.rounds += part.rounds;
    std::ranges::transform(total.wins, part.wins, total.wins.begin(), std::plus{});
    for_each_point(total.rolls.bounds(), [&](Point dice) {
        auto& counts = total.rolls[dice];
        std::ranges::transform(counts, part.rolls[dice], counts.begin(), std::plus{});
    });
}

} // namespace

Tally simulate(const Board& board, const Simulation& simulation) {
    const int jobs = std::clamp(simulation.jobs, 1, std::max(1, simulation.games));
    const auto play_share = [&](int job) {
        Tally tally;
        for (std::int64_t number = job; number < simulation.games; number += jobs) {
            play_game(board, simulation, number, tally);
        }
        return tally;
    };

    std::vector<std::future<Tally>> others;
    for (int job = 1; job < jobs; ++job) {
        others.push_back(std::async(std::launch::async, play_share, job));
    }
    Tally total = play_share(0);
    for (auto& other : others) {
        add(total, other.get());
    }
    return total;
}

} // namespace coverdisc::risk
