// What must be true of every position, under every combination of rules.

#include "risk/game/notation.hpp"
#include "risk/game/save.hpp"
#include "risk/rules/legal_moves.hpp"
#include "support/boards.hpp"
#include "support/games.hpp"
#include "support/property.hpp"

#include <algorithm>

using namespace coverdisc;
using namespace risk;
using namespace test;

namespace {

void check_books(const Game& game) {
    std::vector<int> held(game.players());
    std::vector<int> armies(game.players());
    for (const Territory t : game.board().territories()) {
        if (game.owner(t) == nobody) {
            RC_ASSERT(game.phase() == Phase::claim && game.units(t) == 0);
            continue;
        }
        const bool is_falling = game.phase() == Phase::occupy && t == game.capture().to;
        const bool has_enemy = std::ranges::any_of(game.board().neighbours(t), [&](Territory next) {
            return game.owner(next) != game.owner(t);
        });
        RC_ASSERT(game.units(t) >= 1 || is_falling);
        RC_ASSERT(game.phase() == Phase::claim || game.faces_enemy(t) == has_enemy);
        ++held[game.owner(t)];
        armies[game.owner(t)] += game.units(t);
    }
    for (Player p = 0; p < game.players(); ++p) {
        RC_ASSERT(held[p] == game.territory_count(p) && armies[p] == game.unit_count(p));
    }
    RC_ASSERT(held[game.player()] > 0 || game.phase() == Phase::claim);
}

void check_cards(const Game& game) {
    Hand all;
    for (Player p = 0; p < game.players(); ++p) {
        all.add(game.hand(p));
    }
    const bool has_deck = game.rules().has_deck();
    RC_ASSERT(all.count(Card::wild) <= (has_deck ? 2 : 0));
    RC_ASSERT(game.rules().cards != CardScheme::none || all.size() == 0);
    RC_ASSERT(!has_deck || !game.may_attack() || game.hand(game.player()).size() <= full_hand);
}

/// The list has every move that is allowed, once, and no other.
void check_legal_moves(const Game& game) {
    const std::vector<LegalMove> legal = legal_moves(game);
    RC_ASSERT(legal.empty() == game.winner().has_value());
    for (const LegalMove& offer : legal) {
        RC_ASSERT(game.allows(offer.with_units(offer.units.least)));
        RC_ASSERT(game.allows(offer.with_units(offer.units.most)));
    }
    std::vector<Move> moves{Rest{}, EndTurn{}, Occupy{game.occupation().least}};
    for (const CardSet& set : card_sets) {
        moves.emplace_back(Trade{set});
    }
    for (const Territory from : game.board().territories()) {
        moves.emplace_back(Deploy{from, 1});
        for (const Territory to : game.board().territories()) {
            moves.insert(moves.end(), {Attack{from, to}, March{from, to, 1}});
        }
    }
    RC_ASSERT(std::ranges::count_if(moves, [&](const Move& move) { return game.allows(move); }) ==
              std::ssize(legal));
}

} // namespace

TEST_CASE("no run of legal moves breaks the game's books") {
    const std::vector<Rules> combinations = all_rules();
    for_all([&](std::uint64_t seed) {
        Random random{seed};
        const int size = any_between(6, 14);
        const Board board = board_of(size, random_connected(size, 4, random), {{1, size}});
        Seats players(any_between(2, 6));
        for (Seat& seat : players) {
            seat = random.below(2) == 0 ? seats::random : seats::easy;
        }
        Match match{board, players, seed, random.pick(combinations)};
        const Game& game = match.game();
        for (int i = 0; i < 200 && !match.is_over(); ++i) {
            for (const Step& step : match.play(match.ask_computer())) {
                RC_ASSERT(parse_step(to_notation(step)) == step);
            }
            check_books(game);
            check_cards(game);
            if (i % 4 == 0 || game.must_trade()) {
                check_legal_moves(game);
            }
        }
        RC_ASSERT(read_save(board, {"Saved", write_save(match)}).game() == game);
    });
}

TEST_CASE("every computer player finishes under every combination of rules") {
    Random random{1};
    const std::vector<Board> boards{board_of(12, lattice(4, 3)), board_of(8, {}, ring(8)),
                                    board_of(6, complete(6), {}, 6, 0)};
    const std::string list = GENERATE("normal,normal", "easy,easy,easy", "random,random",
                                      "normal,easy,random,normal,easy,random");
    for (const Rules& rules : all_rules()) {
        Match match{random.pick(boards), parse_seats(list), random.next(), rules};
        while (!match.is_over() && match.game().round() < 500) {
            match.play(match.ask_computer());
        }
        INFO(list << " under " << name_of(rules));
        CHECK(match.is_over());
    }
}

TEST_CASE("every combination of rules has a name that gives it back") {
    CHECK(all_rules().size() == 144);
    for (const Rules& rules : all_rules()) {
        CHECK(parse_rules(name_of(rules)) == rules);
    }
}
