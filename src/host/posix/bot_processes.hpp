#pragma once

#include "driver/host.hpp"
#include "host/posix/bot.hpp"

#include <map>
#include <optional>
#include <string>
#include <utility>

namespace coverdisc::host {

/// Runs each bot as a process, from when it is first asked.
class BotProcesses final : public Bots {
public:
    explicit BotProcesses(Bot::Seconds timeout) : timeout_(timeout) {}

    void ask(effect::AskBot question) override { unasked_ = std::move(question); }
    bool is_busy() const override { return unasked_ || thinking_ != nullptr; }
    std::optional<event::BotAnswered> take_answer(bool may_wait) override;

private:
    Bot::Seconds timeout_;
    std::map<std::pair<int, std::string>, Bot> bots_;
    std::optional<effect::AskBot> unasked_;
    Bot* thinking_ = nullptr;
};

} // namespace coverdisc::host
