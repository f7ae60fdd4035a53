#pragma once

#include "advent/quest.hpp"

#include <string>
#include <utility>

namespace coverdisc::advent {

/// How a room that has been seen before is told: by its name, or in full.
enum class Detail { brief, verbose };

/// "150 of your 200 hit points"
std::string health_of(const Game& game);
/// " (a weapon: ...)", or nothing for a key.
std::string use_of(const Object& object);

/// Carries out what the player does in the adventure, and tells what comes of it. Each call
/// returns whole lines, with LF after each.
class Narrator {
public:
    explicit Narrator(Quest& quest) : quest_(&quest) {}

    std::string open();
    std::string look();
    std::string go(Direction direction, Detail detail = Detail::verbose);
    std::string flee(Detail detail);
    std::string attack(bool to_the_end);
    std::string take(const std::vector<Step>& taking);
    std::string rest();
    std::string score();
    std::string inventory();

private:
    const Game& game() const { return quest_->game(); }
    const Adventure& adventure() const { return game().adventure(); }
    std::string money(long long amount) const;

    void say(const std::string& line) { told_ += line + '\n'; }
    std::string finish() { return std::exchange(told_, {}); }

    void describe_room(Detail detail);
    void arrive(Detail detail);
    /// "the rat", or "it".
    std::string opponent() const;
    std::string take_blow(steps::Hurt hurt);
    void tell_treasure_taken(const Treasure& treasure);
    void tell_ending(std::string_view title, const std::optional<std::string>& words);
    void tell_hit_points_or_death();

    Quest* quest_;
    std::string told_;
};

} // namespace coverdisc::advent
