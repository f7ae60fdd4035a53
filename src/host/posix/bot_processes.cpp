#include "host/posix/bot_processes.hpp"

namespace coverdisc::host {

std::optional<event::BotAnswered> BotProcesses::take_answer(bool may_wait) {
    if (auto question = std::exchange(unasked_, std::nullopt)) {
        const risk::Seat seat{question->name};
        thinking_ = &bots_.try_emplace({question->seat, seat.name}, seat, timeout_).first->second;
        thinking_->ask(std::move(question->request));
    }
    if (thinking_ == nullptr) {
        return std::nullopt;
    }
    auto line = may_wait ? thinking_->wait() : thinking_->poll();
    if (!line) {
        return std::nullopt;
    }
    thinking_ = nullptr;
    return event::BotAnswered{std::move(*line)};
}

} // namespace coverdisc::host
