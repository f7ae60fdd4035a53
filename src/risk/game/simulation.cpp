#include "risk/game/simulation.hpp"

#include "risk/game/match.hpp"
#include "risk/players/bot_protocol.hpp"

#include <algorithm>
#include <atomic>
#include <cmath>
#include <utility>
#include <vector>

namespace coverdisc::risk {
namespace {

/// Bots are started afresh for each batch. So even one that remembers, or has a generator of its
/// own, meets the same games in the same order however many threads there are.
constexpr int games_in_a_batch = 10;

/// Depends on the game's number alone, and not on which thread plays it.
std::uint64_t seed_of_game(std::uint64_t seed, std::int64_t number) {
    return Random{Random{seed}.next() + static_cast<std::uint64_t>(number)}.next();
}

void count_regions(const std::vector<Player>& first_holders, std::optional<Player> winner,
                   Tally& tally) {
    for (std::size_t region = 0; region < first_holders.size(); ++region) {
        tally.regions[region].held += first_holders[region] != nobody ? 1 : 0;
        tally.regions[region].wins += first_holders[region] == winner ? 1 : 0;
    }
}

/// For the start of a turn.
void count_bonuses(const Game& game, Tally& tally) {
    for (int region = 0; region < std::ssize(tally.regions); ++region) {
        if (game.holds_region(game.player(), region)) {
            tally.regions[region].paid += game.board().regions()[region].bonus;
        }
    }
}

void count_step(const Step& step, bool is_setting_up, Tally& tally) {
    if (const Roll& roll = step.roll; roll.attack.count() > 0) {
        ++tally.rolls[{roll.attack.count(), roll.defence.count()}][roll.losses().attacker];
    } else if (const auto* placed = std::get_if<Deploy>(&step.move);
               placed != nullptr && !is_setting_up) {
        tally.units += placed->units;
    }
}

void play_game(const Board& board, const Simulation& simulation, std::int64_t number,
               const std::vector<BotLine>& bots, Tally& tally) {
    Seats seats = simulation.seats;
    const auto turned = static_cast<int>(number % std::ssize(seats));
    std::rotate(seats.begin(), seats.begin() + turned, seats.end());

    Match match{board, seats, seed_of_game(simulation.seed, number), simulation.rules};
    const Game& game = match.game();
    const auto entry_of = [&](Player player) { return (player + turned) % std::ssize(seats); };
    const auto ask = [&] {
        const BotLine& bot = bots[entry_of(game.player())];
        return bot ? read_answer(game, seats[game.player()], bot(write_request(game)))
                   : match.ask_computer();
    };
    std::vector<Player> first_holders(board.regions().size(), nobody);
    const auto note_holder_at = [&](Territory t) {
        const auto region = board.region_of(t);
        if (region && first_holders[*region] == nobody && game.owner(t) != nobody &&
            !game.is_passive(game.owner(t)) && game.holds_region(game.owner(t), *region)) {
            first_holders[*region] = game.owner(t);
        }
    };
    std::ranges::for_each(board.territories(), note_holder_at);
    tally.regions.resize(first_holders.size());
    std::pair<int, Player> turn;
    while (!match.is_over() && game.round() <= round_limit) {
        const bool is_setting_up = game.round() == 0;
        if (const std::pair now{game.round(), game.player()};
            !is_setting_up && std::exchange(turn, now) != now) {
            count_bonuses(game, tally);
        }
        const Choice choice = ask();
        const auto* claim =
            game.phase() == Phase::claim ? std::get_if<Deploy>(&choice.move) : nullptr;
        for (const Step& step : match.play(choice)) {
            count_step(step, is_setting_up, tally);
        }
        if (claim != nullptr || game.phase() == Phase::occupy) {
            note_holder_at(claim != nullptr ? claim->to : game.capture().to);
        }
    }

    ++tally.games;
    count_regions(first_holders, game.winner(), tally);
    tally.rounds += std::min(game.round(), round_limit);
    if (const auto winner = game.winner()) {
        ++tally.wins[entry_of(*winner)];
        ++tally.wins_by_turn_order[*winner];
    } else {
        ++tally.unfinished;
    }
}

void play_batch(const Board& board, const Simulation& simulation, std::int64_t first,
                Tally& tally) {
    std::vector<BotLine> bots;
    for (const Seat& seat : simulation.seats) {
        bots.push_back(seat.is_bot() ? simulation.start_bot(seat) : nullptr);
    }
    const auto end = std::min<std::int64_t>(first + games_in_a_batch, simulation.games);
    for (std::int64_t number = first; number < end; ++number) {
        play_game(board, simulation, number, bots, tally);
    }
}

void add(Tally& total, const Tally& part) {
    total.games += part.games;
    total.unfinished += part.unfinished;
    total.rounds += part.rounds;
    total.units += part.units;
    std::ranges::transform(total.wins, part.wins, total.wins.begin(), std::plus{});
    std::ranges::transform(total.wins_by_turn_order, part.wins_by_turn_order,
                           total.wins_by_turn_order.begin(), std::plus{});
    total.regions.resize(std::max(total.regions.size(), part.regions.size()));
    for (std::size_t region = 0; region < part.regions.size(); ++region) {
        total.regions[region].held += part.regions[region].held;
        total.regions[region].wins += part.regions[region].wins;
        total.regions[region].paid += part.regions[region].paid;
    }
    for_each_point(total.rolls.bounds(), [&](Point dice) {
        auto& counts = total.rolls[dice];
        std::ranges::transform(counts, part.rolls[dice], counts.begin(), std::plus{});
    });
}

} // namespace

Interval confidence_interval(int wins, int games) {
    constexpr double z = 1.959964;
    const double losses = games - wins;
    const double middle = wins + z * z / 2;
    const double spread = z * std::sqrt(wins * losses / games + z * z / 4);
    return {std::max(0.0, (middle - spread) / (games + z * z)),
            std::min(1.0, (middle + spread) / (games + z * z))};
}

Tally simulate(const Board& board, const Simulation& simulation) {
    std::atomic<std::int64_t> next_game = 0;
    const int batches = (simulation.games - 1) / games_in_a_batch + 1;
    std::vector<Tally> shares(std::min(simulation.jobs, batches));
    const auto play_share = [&](int job) {
        Tally tally;
        try {
            for (std::int64_t first = next_game.fetch_add(games_in_a_batch);
                 first < simulation.games; first = next_game.fetch_add(games_in_a_batch)) {
                play_batch(board, simulation, first, tally);
            }
        } catch (...) {
            next_game = simulation.games;
            throw;
        }
        shares[job] = std::move(tally);
    };
    simulation.run_jobs(static_cast<int>(shares.size()), play_share);

    Tally total;
    for (const Tally& share : shares) {
        add(total, share);
    }
    return total;
}

} // namespace coverdisc::risk
