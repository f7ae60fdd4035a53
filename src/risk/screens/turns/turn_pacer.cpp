#include "risk/screens/turns/turn_pacer.hpp"

#include "risk/players/bot_protocol.hpp"
#include "risk/screens/turns/sounds.hpp"

#include <algorithm>
#include <utility>

namespace coverdisc::risk {
namespace {

std::optional<effect::AskBot> question_at(const GameScreen& game_screen) {
    if (!game_screen.computer().awaits_bot()) {
        return std::nullopt;
    }
    const Game& game = game_screen.match().game();
    return effect::AskBot{game.player(), game_screen.match().seat(game.player()).name,
                          write_request(game)};
}

} // namespace

/// Only a change of delay restarts the wait, or a moving mouse would hold up the game.
void TurnPacer::keep_time(std::optional<int> frames_to_next_step, bool was_woken) {
    if ((std::exchange(delay_, frames_to_next_step) != frames_to_next_step || was_woken) &&
        delay_) {
        effects_->emplace_back(effect::WakeAfter{*delay_});
    }
}

void TurnPacer::play_sounds(const GameScreen& game_screen, bool is_on) {
    const std::span steps{game_screen.match().record().steps};
    // After an undo there are fewer steps than have been heard.
    const std::size_t heard = std::min(std::exchange(steps_heard_, steps.size()), steps.size());
    if (is_on && !game_screen.computer().is_skipping()) {
        if (auto sound = sound_of(steps.subspan(heard), game_screen.match())) {
            effects_->emplace_back(std::move(*sound));
        }
    }
}

void TurnPacer::ask_any_bot(const GameScreen& game_screen) {
    if (!unanswered_) {
        unanswered_ = question_at(game_screen);
        if (unanswered_) {
            effects_->emplace_back(*unanswered_);
        }
    }
}

void TurnPacer::hear(const event::BotAnswered& answer, GameScreen& game_screen) {
    // Another game may have been started while the bot was thinking.
    const auto asked = std::exchange(unanswered_, std::nullopt);
    if (asked && asked == question_at(game_screen)) {
        const Match& match = game_screen.match();
        game_screen.computer().hear(
            read_answer(match.game(), match.seat(asked->seat), answer.line));
    }
}

} // namespace coverdisc::risk
