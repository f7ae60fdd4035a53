#pragma once

#include "core/effect.hpp"
#include "core/event.hpp"
#include "host/posix/bot.hpp"

#include <map>
#include <optional>
#include <string>
#include <utility>

namespace coverdisc::host {

/// The bots of one program, each started when it is first asked. One is asked at a time.
class BotProcesses {
public:
    void set_timeout(Bot::Seconds timeout) { timeout_ = timeout; }

    void ask(effect::AskBot question) { unasked_ = std::move(question); }
    bool is_busy() const { return unasked_ || thinking_ != nullptr; }

    /// Nothing if no answer is owed, or if it has not come and `may_wait` is false. Throws
    /// InputError if the bot has failed.
    std::optional<event::BotAnswered> take_answer(bool may_wait);

private:
    Bot::Seconds timeout_ = Bot::usual_timeout;
    std::map<std::pair<int, std::string>, Bot> bots_;
    std::optional<effect::AskBot> unasked_;
    Bot* thinking_ = nullptr;
};

} // namespace coverdisc::host
