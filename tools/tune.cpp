// Tunes the hard player's weights by simultaneous perturbation (SPSA), on the World and on
// generated boards, and rewrites them in their source file. See docs/opponents.md.
//
//     tune src/risk/players/hard/weights.cpp original|board[_duel] TRIALS STEP SEED

#include "host/posix/file_system.hpp"
#include "risk/game/match.hpp"
#include "risk/map/map.hpp"
#include "risk/players/hard/hard.hpp"
#include "risk/players/tactics.hpp"
#include "shell/open/recognise.hpp"

#include <fmt/core.h>

#include <bit>
#include <cmath>
#include <fstream>
#include <map>
#include <sstream>

using namespace coverdisc;
using namespace risk;

namespace {

using Numbers = std::array<float, sizeof(hard::Weights) / sizeof(float)>;

int distance_squared(Point a, Point b) {
    return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y);
}

/// Scattered towns, which border each other unless a third is in the way. Each belongs to the
/// region of the nearest of the first few, and borders between regions are scarcer.
Board generate_board(Random& random) {
    std::vector<Point> towns(std::min(random.between(12, 50), random.between(12, 50)));
    for (Point& town : towns) {
        town = {random.below(1500), random.below(1000)};
    }
    const auto size = static_cast<int>(towns.size());
    std::vector<Region> regions(std::clamp(size / random.between(4, 8), 3, 10));
    const auto region_of = [&](Point town) {
        const auto nearness = [&](Point seat) { return distance_squared(seat, town); };
        return std::ranges::min_element(towns.begin(), towns.begin() + std::ssize(regions), {},
                                        nearness) -
               towns.begin();
    };
    const int openness = random.between(60, 100);
    const int generosity = random.between(6, 14);
    PerTerritory<Territories> neighbours{size};
    for (int a = 0; a < size; ++a) {
        regions[region_of(towns[a])].territories.push_back({a});
        for (int b = 0; b < a; ++b) {
            const int span = distance_squared(towns[a], towns[b]);
            const int percent =
                region_of(towns[a]) == region_of(towns[b]) ? 78 : 160 - openness * 3 / 4;
            const auto is_in_the_way = [&](Point town) {
                const int to_a = distance_squared(town, towns[a]);
                const int to_b = distance_squared(town, towns[b]);
                return std::max(to_a, to_b) < span && (to_a + to_b) * 100LL < 1LL * span * percent;
            };
            if (std::ranges::none_of(towns, is_in_the_way)) {
                neighbours[{a}].push_back({b});
                neighbours[{b}].push_back({a});
            }
        }
    }
    for (Region& region : regions) {
        const auto members = static_cast<int>(region.territories.size());
        region.bonus = (members * generosity + random.between(0, 29)) / 20;
    }
    return {neighbours, regions};
}

/// Which of the four lists of weights is being tuned.
struct Subject {
    Rules rules;
    bool is_duel = false;
};

/// The human's seat is for the weights on trial.
Seats pick_table(bool is_duel, Random& random) {
    using seats::normal, seats::angry, seats::cluster, seats::pixie;
    const std::vector<Seats> duels{{seats::hard}, {seats::hard}, {normal}, {pixie}};
    const Seats hard(3, seats::hard);
    const std::vector<Seats> crowds{hard,
                                    hard,
                                    hard,
                                    hard,
                                    Seats(3, normal),
                                    Seats(3, normal),
                                    Seats(5, cluster),
                                    Seats(5, cluster),
                                    Seats(5, cluster),
                                    {angry, cluster, pixie, cluster, pixie}};
    Seats table = random.pick(is_duel ? duels : crowds);
    table.push_back(seats::human);
    random.shuffle(table);
    return table;
}

/// 1 for a quick win, and less for a slow one, or the weights would learn to hide and wait. To save
/// time, a game is called once the player on trial is out or far ahead.
double score(Match match, const Subject& subject, const Numbers& numbers) {
    const Game& game = match.game();
    const int last_round = (subject.rules.has_deck() ? 9 : 18) * std::max(4, game.players());
    const Seats& table = match.seats();
    const auto me = static_cast<Player>(std::ranges::find(table, seats::human) - table.begin());
    const auto weights = std::bit_cast<hard::Weights>(numbers);
    const auto win = [&] { return 1 - 0.4 * game.round() / last_round; };
    while (!match.is_over() && game.territory_count(me) > 0 && game.round() < last_round) {
        if (game.player() != me) {
            match.play(match.ask_computer());
        } else if (game.round() > 3 && game.unit_count(me) > 2 * enemy_units(game)) {
            return win();
        } else {
            const bool applies = hard::is_duel(game) == subject.is_duel;
            match.play(hard::play(
                game, applies ? weights : hard::weights_for(game.rules(), !subject.is_duel)));
        }
    }
    if (match.is_over()) {
        return game.winner() == me ? win() : 0;
    }
    return game.leader() == me ? 0.3 : 0;
}

Numbers tune(const Subject& subject, int trials, double step, Random random) {
    constexpr double nudge = 0.25;
    constexpr int trials_per_report = 500;
    const Board world = load_map(host::find_playable("world").folder).board;
    auto numbers = std::bit_cast<Numbers>(hard::weights_for(subject.rules, subject.is_duel));
    double total = 0;
    for (int trial = 1; trial <= trials; ++trial) {
        const Board board = random.below(8) == 0 ? world : generate_board(random);
        const Seats table = pick_table(subject.is_duel, random);
        const Match match{board, table, random.next(), subject.rules};
        Numbers signs{};
        std::ranges::generate(signs, [&] { return random.below(2) == 0 ? -1.0F : 1.0F; });
        // Weights change by a factor, so that each keeps its sign and finds its own scale.
        const auto moved = [&](double amount) {
            Numbers result{};
            std::ranges::transform(numbers, signs, result.begin(), [&](float number, float sign) {
                return static_cast<float>(number * std::exp(amount * sign));
            });
            return result;
        };
        const double up = score(match, subject, moved(nudge));
        const double down = score(match, subject, moved(-nudge));
        numbers = moved(step * (up - down) * (1.5 - 1.0 * trial / trials));
        total += up + down;
        if (trial % trials_per_report == 0) {
            fmt::print(stderr, "{}: {:.1f}%\n", trial,
                       50.0 * std::exchange(total, 0) / trials_per_report);
        }
    }
    return numbers;
}

/// Replaces what follows each "= " in the definition of `name`.
void rewrite(const std::string& path, const std::string& name, const Numbers& numbers) {
    std::stringstream file;
    file << std::ifstream{path}.rdbuf();
    std::string source = file.str();
    std::size_t at = source.find("Weights " + name + "{");
    for (const float number : numbers) {
        at = source.rfind(' ', source.find("F,", at)) + 1;
        const std::string literal = fmt::format("{:.3f}F", number);
        source.replace(at, source.find(',', at) - at, literal);
        at += literal.size();
    }
    std::ofstream{path} << source;
}

} // namespace

int main(int count, char** values) {
    const std::vector<std::string> arguments{values + 1, values + count};
    const std::map<std::string, Subject> subjects{{"original", {original_rules, false}},
                                                  {"board", {board_rules, false}},
                                                  {"original_duel", {original_rules, true}},
                                                  {"board_duel", {board_rules, true}}};
    if (arguments.size() != 5 || !std::ifstream{arguments[0]} || !subjects.contains(arguments[1])) {
        fmt::print(stderr, "usage: tune WEIGHTS.cpp original|board[_duel] TRIALS STEP SEED\n");
        return 2;
    }
    rewrite(arguments[0], arguments[1],
            tune(subjects.at(arguments[1]), std::stoi(arguments[2]), std::stod(arguments[3]),
                 Random{std::stoull(arguments[4])}));
    return 0;
}
