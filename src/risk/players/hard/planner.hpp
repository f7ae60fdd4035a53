#pragma once

#include "risk/players/best.hpp"
#include "risk/players/hard/plan.hpp"
#include "risk/players/seat.hpp"

namespace coverdisc::risk::hard {

/// Plans the rest of a turn within one sector, and turns plans into moves on the board.
class Planner {
public:
    /// A plan, or resting in place of it.
    struct Course {
        Plan plan;
        float worth = 0;
        bool rests = false;
    };

    /// The game and the sector must outlive it.
    Planner(const Game& game, const Sector& sector, const Weights& weights)
        : game_(&game), sector_(&sector), situation_(game, sector, weights) {}

    /// The first move of the best course, for a sector that is the whole board.
    Choice decide() const;

    /// What the position is worth as it stands.
    float worth_now() const;
    /// Placing `reserve` units, and then attacking.
    Plan best_fight(int reserve) const { return best_fight(situation_.now, reserve); }
    /// Placing `reserve` units, and nothing more.
    Plan best_defence(int reserve) const;
    /// Placing `reserve` units, and then resting.
    Course best_rest(int reserve) const { return best_rest(situation_.now, reserve); }
    Course best_course(int reserve) const { return best_course(situation_.now, reserve); }
    /// Scored by the worth of the position that it leaves. It may be EndTurn.
    Best<Move> best_march() const;
    bool pays_to_trade(const CardSet& set, const Course& without) const;

    Deploy place(const Plan& plan) const;
    Choice attack(const Assault& assault) const;
    /// The sector must have both territories of the capture.
    Occupy occupy() const;

private:
    bool could_rest() const;
    Plan best_fight(const Position& start, int reserve) const;
    Course best_rest(const Position& start, int reserve) const;
    Course best_course(const Position& start, int reserve) const;

    const Game* game_;
    const Sector* sector_;
    Situation situation_;
};

} // namespace coverdisc::risk::hard
