#pragma once

#include "risk/players/hard/situation.hpp"

#include <span>

namespace coverdisc::risk::hard {

/// A battle, fought for as long as it makes sense, and the move in after it.
struct Assault {
    Territory from;
    Territory to;
    float advance = 1; ///< The share of the survivors that moves in; at 0, as few as may.
};

/// Units to place, then assaults to strike until one fails, and what that is worth on average.
class Plan {
public:
    /// No assaults yet.
    Plan(const Situation& situation, const Position& start, const Each<int>& placed = {});

    float worth() const { return worth_so_far_ + chance_ * worth_of_end_; }
    /// That every assault succeeds.
    float chance() const { return chance_; }
    /// If they all do.
    const Position& end() const { return end_; }
    const Each<int>& placed() const { return placed_; }
    std::span<const Assault> assaults() const { return std::span{assaults_}.first(length_); }

    /// False, with nothing changed, if the assault has next to no chance.
    bool strike(const Assault& assault);
    /// Changes how many follow the last assault, which must have had an `advance` of 1.
    void hold_back(float advance);

    /// The best that can be made of striking the first few of `more`.
    Plan followed_by(std::span<const Assault> more) const;

private:
    void share_out(float advance);

    const Situation* situation_;
    Each<int> placed_;
    std::array<Assault, most_territories> assaults_;
    std::size_t length_ = 0;

    Position end_;
    Each<float> variance_; ///< Of each army in end_.
    float chance_ = 1;
    float worth_of_end_ = 0;
    float worth_so_far_ = 0; ///< Each failure's worth, times its chance, less the assaults' cost.
};

inline void keep_better(Plan& best, const Plan& other) {
    if (other.worth() > best.worth()) {
        best = other;
    }
}

} // namespace coverdisc::risk::hard
