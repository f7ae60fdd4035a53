// The generator. A seed's dungeon is promised for ever, so the order in which this draws random
// numbers and lists candidates can never change.
#pragma once

#include "core/random.hpp"
#include "mapmaker/generator/dungeon.hpp"

#include <cstdint>
#include <stdexcept>
#include <vector>

namespace coverdisc::mapmaker {

/// The settings are out of range, or too little was dug to hold the stairs.
class DigError : public std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// The original's MakeNewMap. Throws DigError.
Dungeon make_dungeon(const Settings& settings);

/// Makes the same dungeon a little at a time, for showing progress or watching it grow.
class Digger {
public:
    /// Digs the first room or corridor, or throws DigError.
    explicit Digger(const Settings& settings);

    /// Makes up to this many attempts. The last one is followed by the stairs, or by DigError.
    void dig(std::int64_t attempts);

    bool is_done() const { return attempts_made_ == attempts_in_all(); }
    std::int64_t attempts_made() const { return attempts_made_; }
    std::int64_t attempts_in_all() const {
        return std::int64_t{attempts_per_level} * dungeon_.settings.level;
    }

    const Dungeon& dungeon() const& { return dungeon_; }
    Dungeon dungeon() && { return std::move(dungeon_); }

private:
    /// A square of wall beside floor or corridor, and the way that leads on through it.
    struct Candidate {
        std::uint32_t x : 15;
        std::uint32_t y : 15;
        std::uint32_t way : 2; ///< An index into `four_ways`.
    };
    class RockAhead;

    void dig_first();
    bool has_candidates() const { return !candidates_.empty() || !batch_.empty(); }
    void draw_batch();
    void attempt();
    bool try_corridor(const RockAhead& rock);
    bool try_room(const RockAhead& rock);
    bool may_break_into(Cell cell) const;
    bool is_solid(Rect area) const;
    void excavate(Rect area, Cell cell);

    bool chance(int percent) { return random_.below(100) < percent; }
    Size any_room_size();
    int any_corridor_length();
    const Properties& properties() const { return dungeon_.settings.properties; }

    Dungeon dungeon_;
    Random random_;
    std::vector<Candidate> candidates_;
    std::vector<Candidate> batch_; ///< Drawn at random from the candidates, to be tried next.
    int least_depth_; ///< With less rock than this behind it, a candidate is of no more use.
    std::int64_t attempts_made_ = 0;
};

} // namespace coverdisc::mapmaker
