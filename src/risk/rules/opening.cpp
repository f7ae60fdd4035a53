#include "risk/rules/opening.hpp"

namespace coverdisc::risk {
namespace {

int scaled_from_classic(int units, int territories) {
    constexpr int classic_territories = 42;
    return (units * territories + classic_territories / 2) / classic_territories;
}

} // namespace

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

PerTerritory<Player> deal(const Board& board, int seats, const Rules& rules, Random& random) {
    const bool has_neutral = has_neutral_army(board, seats, rules);
    if (rules.start == Start::chosen && !has_neutral) {
        return PerTerritory<Player>{board.size(), nobody};
    }
    PerTerritory<Player> owners = deal(board, seats + (has_neutral ? 1 : 0), random);
    for (const Territory t : board.territories()) {
        if (rules.start == Start::chosen && owners[t] < seats) {
            owners[t] = nobody;
        }
    }
    return owners;
}

bool has_neutral_army(const Board& board, int seats, const Rules& rules) {
    constexpr int fewest_territories = 6;
    return rules.neutral == Neutral::army && seats == 2 && board.size() >= fewest_territories;
}

int starting_units(int territories, int seats) {
    return scaled_from_classic(50 - 5 * seats, territories);
}

int second_players_units(const Board& board, int seats, const Rules& rules) {
    if (seats != 2 || rules.duel == Duel::plain) {
        return 0;
    }
    // Found by simulation: see docs/opponents.md. Moving first counts for most where land pays
    // every turn, and all of it is the other player's.
    const bool is_sharp = rules.income == Income::always && !has_neutral_army(board, seats, rules);
    const bool is_race = rules.income == Income::always && rules.goal == Goal::capitals;
    return scaled_from_classic((is_sharp ? 7 : 2) + (is_race ? 1 : 0), board.size());
}

} // namespace coverdisc::risk
