#include "advent/rules/combat.hpp"

#include <algorithm>
#include <cmath>

namespace coverdisc::advent {
namespace {

constexpr double player_accuracy = 0.75;
constexpr double hits_for_a_typical_monster = 3;
constexpr double hits_for_any_monster = 8;
/// A blow counts in full up to this share of the player's hit points, and as a square root beyond.
constexpr double full_force_share = 1.0 / 8;

double fraction(Random& random) {
    constexpr int steps = 1 << 20;
    return random.below(steps) / double{steps};
}

/// Rounds up or down at random, so that even a blow of a tenth of a point is right on average.
int rounded(double damage, Random& random) {
    return static_cast<int>(damage + fraction(random));
}

const Monster& opponent(const Game& game) {
    return *game.monster_in(game.room());
}

double player_average_blow(const Game& game) {
    const Adventure& adventure = game.adventure();
    const double natural = std::min<double>(
        adventure.typical_hit_points / hits_for_a_typical_monster, adventure.hit_points);
    return std::max({natural, opponent(game).hit_points / hits_for_any_monster, 1.0}) *
           (100 + game.best(Object::Kind::weapon)) / 100;
}

/// Before armour.
double monster_hardest_blow(const Game& game) {
    const double full_force_limit = full_force_share * game.adventure().hit_points;
    const double attack = opponent(game).attack;
    return std::min(attack, std::sqrt(attack * full_force_limit));
}

double monster_accuracy(const Game& game) {
    return std::clamp(monster_hardest_blow(game) / game.adventure().hit_points, 0.5, 1.0);
}

double share_through_armour(const Game& game) {
    return (100 - std::min(game.best(Object::Kind::armour), most_armour_percent)) / 100.0;
}

int landed_blow(const Game& game, Random& random) {
    const double share = 0.5 + fraction(random) / 2;
    return rounded(monster_hardest_blow(game) * share_through_armour(game) * share, random);
}

} // namespace

steps::Hit player_blow(const Game& game, Random& random) {
    if (fraction(random) >= player_accuracy) {
        return {0};
    }
    const double share = 0.5 + fraction(random);
    return {std::max(1, rounded(player_average_blow(game) * share, random))};
}

steps::Hurt monster_blow(const Game& game, Random& random) {
    return {fraction(random) < monster_accuracy(game) ? landed_blow(game, random) : 0};
}

steps::Hurt ambush(const Game& game, Random& random) {
    const int damage = std::max(landed_blow(game, random), opponent(game).attack > 0 ? 1 : 0);
    // No one in full health dies without warning, unless the monster is meant to be death itself.
    const int full = game.adventure().hit_points;
    const bool is_spared = game.hit_points() == full && monster_hardest_blow(game) < full;
    return {is_spared ? std::min(damage, full - 1) : damage};
}

double expected_cost(const Game& game) {
    const double rounds = game.monster_hit_points() / player_average_blow(game) / player_accuracy;
    const double each_round =
        monster_accuracy(game) * 0.75 * monster_hardest_blow(game) * share_through_armour(game);
    return rounds * each_round / std::max(1, game.hit_points());
}

} // namespace coverdisc::advent
