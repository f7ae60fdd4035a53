// What the sparring partners share. They follow the published behaviour of three of Lux's bots:
// they fight every battle to the end, and compare whole stacks. A territory's foes are the enemy
// territories that it can attack.
#pragma once

#include "risk/players/tactics.hpp"

namespace coverdisc::risk::sparring {

/// Where each territory's spare units should go, if anywhere.
using Steps = PerTerritory<std::optional<Territory>>;

/// One bot's way with each part of a turn.
struct Style {
    /// How much it wants to claim land in a region of some size, when territories are chosen.
    int (*claim_score)(const Game&, int size);
    Deploy (*place)(const Game&);
    std::optional<Attack> (*attack)(const Game&);
    /// May be outside what the rules allow.
    int (*move_in)(const Game&);
    Steps (*fortify)(const Game&, Random&);
};

/// Trades only with a full hand, and rests when it has no attack to make. Lux lets every territory
/// fortify; here the one with most to move does.
Choice play(const Style& style, const Game& game, Random& random);

inline int the_smaller_the_better(const Game& /*game*/, int size) {
    return -size;
}

Territories foes(const Game& game, Territory t);
Territories friends(const Game& game, Territory t);
int count_foes(const Game& game, Territory t);
std::optional<Territory> weakest_foe(const Game& game, Territory t);

/// For each own territory that is not one of `goals`, the first step towards the nearest of them.
Steps steps_towards(const Game& game, Territories goals);

/// The territories of a region that can be attacked from outside it.
Territories borders_of(const Board& board, int region);

int enemy_units_in(const Game& game, int region);

/// To hold the region if it is held, and otherwise to take it.
Deploy place_for_region(const Game& game, int region);
/// For the region with a bonus in which own units most outnumber the enemy's.
Deploy place_for_easiest_region(const Game& game);

/// The first that can be made from `edge` of: expanding, filling in, merging, and splitting up an
/// army that has more than `split_ratio` times the units of its foes.
std::optional<Attack> attack_from_edge(const Game& game, const Territories& edge,
                                       double split_ratio);
/// The units that follow such an attack.
int move_in_from_edge(const Game& game);

bool is_on_rampage(const Game& game);
/// Almost any attack, for one who has more units than all the rest.
std::optional<Attack> rampage(const Game& game);

} // namespace coverdisc::risk::sparring
