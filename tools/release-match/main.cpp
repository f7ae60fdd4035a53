// Plays today's `hard` against that of a release. tests/bench/released_hard.sh builds and runs it.
//
//     release-match MAP original|board PLAYERS GAMES

#include "host/posix/file_system.hpp"
#include "released_game.hpp"
#include "risk/game/match.hpp"
#include "risk/game/simulation.hpp"
#include "risk/map/map.hpp"
#include "risk/players/seat.hpp"
#include "shell/open/recognise.hpp"

#include <fmt/core.h>

#include <cmath>

using namespace coverdisc;
using namespace risk;

namespace {

std::vector<int> indices_of(const Territories& territories) {
    std::vector<int> indices;
    for (const Territory t : territories) {
        indices.push_back(t.index);
    }
    return indices;
}

std::vector<int> faces_of(const Dice& dice) {
    std::vector<int> faces(dice.count());
    for (int index = 0; index < dice.count(); ++index) {
        faces[index] = dice[index];
    }
    return faces;
}

bench::PlainDeal plain_deal(const Game& game, bool has_board_rules) {
    bench::PlainDeal deal{.players = game.players(), .has_board_rules = has_board_rules};
    for (const Territory t : game.board().territories()) {
        deal.neighbours.push_back(indices_of(game.board().neighbours(t)));
        deal.owners.push_back(game.owner(t));
    }
    for (const Region& region : game.board().regions()) {
        deal.regions.push_back(indices_of(region.territories));
        deal.bonuses.push_back(region.bonus);
    }
    return deal;
}

/// Today's player takes each seat in turn, as `number` rises.
bool today_wins(const Board& board, bool has_board_rules, int players, int number) {
    Match match{board, Seats(players, seats::hard), static_cast<std::uint64_t>(number),
                parse_rules(has_board_rules ? "board,setup=once,match=none,neutral=none,duel=plain"
                                            : "original,duel=plain")};
    const Game& game = match.game();
    bench::ReleasedGame released{plain_deal(game, has_board_rules)};
    const auto ask_released = [&] {
        const bench::PlainMove move = released.ask_hard();
        return Choice{bench::from_plain<Move>(move, card_sets), move.down_to};
    };
    const Player today = number % players;
    while (!match.is_over() && game.is_in_play(today) && game.round() <= round_limit) {
        for (const Step& step :
             match.play(game.player() == today ? match.ask_computer() : ask_released())) {
            released.apply(
                {bench::to_plain(step.move, card_sets), faces_of(step.roll.attack),
                 faces_of(step.roll.defence),
                 step.card ? std::optional{static_cast<int>(*step.card)} : std::nullopt});
        }
    }
    return game.winner() == today;
}

} // namespace

int main(int count, char** values) {
    const std::vector<std::string> arguments{values + 1, values + count};
    if (arguments.size() != 4) {
        fmt::print(stderr, "usage: release-match MAP original|board PLAYERS GAMES\n");
        return 2;
    }
    const Board board = load_map(host::find_playable(arguments[0]).folder).board;
    const int games = std::stoi(arguments[3]);
    int wins = 0;
    for (int number = 0; number < games; ++number) {
        wins += today_wins(board, arguments[1] == "board", std::stoi(arguments[2]), number) ? 1 : 0;
    }
    const double share = 1.0 * wins / games;
    fmt::print("{}, {}, {} players: {} of {}, {:.1f}% ± {:.1f}\n", arguments[0], arguments[1],
               arguments[2], wins, games, 100 * share,
               196 * std::sqrt(share * (1 - share) / games));
    return 0;
}
