// Any legal move, with any legal number of units.

#include "risk/players/tactics.hpp"
#include "risk/rules/legal_moves.hpp"

namespace coverdisc::risk {

Choice play_random(const Game& game, Random& random) {
    // Left to themselves, random players might never finish.
    if (const auto choice = endgame(game)) {
        return *choice;
    }
    const LegalMove legal = random.pick(legal_moves(game));
    const int units = random.between(legal.units.least, legal.units.most);
    return {legal.with_units(units), units};
}

} // namespace coverdisc::risk
