#pragma once

#include "core/effect.hpp"
#include "risk/screens/game_screen.hpp"

#include <cstddef>
#include <optional>

namespace coverdisc::risk {

/// Keeps a game moving between a person's inputs: it times the computers' steps, puts questions to
/// outside bots, and gives each move its sound.
class TurnPacer {
public:
    /// It adds what it wants of the host to `effects`.
    explicit TurnPacer(Effects& effects) : effects_(&effects) {}

    /// What has already happened in `match` will make no sound.
    void begin(const Match& match) { steps_heard_ = match.record().steps.size(); }

    void keep_time(std::optional<int> frames_to_next_step, bool was_woken);
    void play_sounds(const GameScreen& game_screen, bool is_on);

    void ask_any_bot(const GameScreen& game_screen);
    /// Throws InputError if the answer is illegal.
    void hear(const event::BotAnswered& answer, GameScreen& game_screen);

private:
    Effects* effects_;
    std::optional<int> delay_;
    std::size_t steps_heard_ = 0;
    std::optional<effect::AskBot> unanswered_;
};

} // namespace coverdisc::risk
