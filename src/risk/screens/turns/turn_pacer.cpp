#include "risk/screens/turns/turn_pacer.hpp"

#include "risk/players/bot_protocol.hpp"
#include "risk/screens/turns/sounds.hpp"

#include <algorithm>
#include <utility>

namespace coverdisc::risk {
namespace {

std::optional<effect::AskBot> question_at(const Table& table) {
    if (!table.computer().awaits_bot()) {
        return std::nullopt;
    }
    const Game& game = table.match().game();
    return effect::AskBot{game.player(), table.match().seat(game.player()).name,
                          write_request(game)};
}

} // namespace

/// Only a change of delay restarts the wait, or a moving mouse would hold up the game.
void TurnPacer::keep_time(std::optional<int> frames_to_next_beat, bool was_woken) {
    if ((std::exchange(delay_, frames_to_next_beat) != frames_to_next_beat || was_woken) &&
        delay_) {
        effects_->emplace_back(effect::WakeAfter{*delay_});
    }
}

void TurnPacer::play_sounds(const Table& table, bool is_on) {
    const std::span steps{table.match().record().steps};
    // After an undo there are fewer steps than have been heard.
    const std::size_t heard = std::min(std::exchange(steps_heard_, steps.size()), steps.size());
    if (is_on && !table.computer().is_skipping()) {
        if (auto sound = sound_of(steps.subspan(heard), table.match())) {
            effects_->emplace_back(std::move(*sound));
        }
    }
}

void TurnPacer::ask_any_bot(const Table& table) {
    if (!unanswered_) {
        unanswered_ = question_at(table);
        if (unanswered_) {
            effects_->emplace_back(*unanswered_);
        }
    }
}

void TurnPacer::hear(const event::BotAnswered& answer, Table& table) {
    // Another game may have been started while the bot was thinking.
    const auto asked = std::exchange(unanswered_, std::nullopt);
    if (asked && asked == question_at(table)) {
        const Match& match = table.match();
        table.computer().hear(read_answer(match.game(), match.seat(asked->seat), answer.line));
    }
}

} // namespace coverdisc::risk
