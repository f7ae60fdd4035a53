#pragma once

#include "driver/network.hpp"
#include "formats/base/bytes.hpp"
#include "shell/open/file_system.hpp"
#include "storage/storage.hpp"

#include <cstdint>
#include <functional>

namespace coverdisc::host {

/// The outside bots of one program. One is asked at a time.
class Bots {
public:
    virtual ~Bots() = default;

    virtual void ask(effect::AskBot question) = 0;
    virtual bool is_busy() const = 0;
    /// Nothing if no answer is owed, or if it has not come and `may_wait` is false. Throws
    /// InputError if the bot has failed.
    virtual std::optional<event::BotAnswered> take_answer(bool may_wait) = 0;
};

/// What a Driver is given of the machine that it runs on. All of it must outlive the driver.
struct Host {
    Storage* storage = nullptr;
    /// For finding what is dropped.
    const shell::FileSystem* files = nullptr;
    Access access;
    /// Without them, a seat that is a bot's waits for ever.
    Bots* bots = nullptr;
    Network* network = nullptr;
    /// For a script's `shot` and `state`.
    std::function<void(const std::string& path, ByteView)> write_file;
    /// Is shown every event, with its frame.
    std::function<void(const Event&, std::int64_t)> record;
};

} // namespace coverdisc::host
