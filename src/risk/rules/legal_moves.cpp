#include "risk/rules/legal_moves.hpp"

namespace coverdisc::risk {

Move LegalMove::with_units(int count) const {
    Move chosen = move;
    std::visit(
        [count]([[maybe_unused]] auto& kind) {
            if constexpr (requires { kind.units; }) {
                kind.units = count;
            }
        },
        chosen);
    return chosen;
}

std::vector<LegalMove> legal_moves(const Game& game) {
    std::vector<LegalMove> moves;
    const auto offer = [&](const Move& move, UnitRange units = {}) {
        if (game.allows(move)) {
            moves.push_back({move, units});
        }
    };

    for (const CardSet& set : card_sets) {
        offer(Trade{set});
    }
    offer(Rest{});
    offer(Occupy{game.occupation().least}, game.occupation());
    for (const Territory from : game.territories_of(game.player())) {
        offer(Place{from, 1}, {1, game.units_to_place()});
        for (const Territory to : game.board().neighbours(from)) {
            if (game.is_mine(to)) {
                offer(March{from, to, 1}, game.march_from(from));
            } else {
                offer(Attack{from, to}, {1, game.units(from) - 1});
            }
        }
    }
    offer(EndTurn{});
    return moves;
}

} // namespace coverdisc::risk
