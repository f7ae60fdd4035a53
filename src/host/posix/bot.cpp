#include "host/posix/bot.hpp"

#include "formats/base/findings.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <system_error>
#include <utility>

namespace coverdisc::host {

Bot::Bot(const risk::Seat& seat, Seconds timeout) : name_(seat.name), timeout_(timeout) {
    try {
        process_.emplace(seat.command());
    } catch (const std::system_error& error) {
        fail("could not be started: " + error.code().message());
    }
}

void Bot::ask(std::string request) {
    asked_at_ = Clock::now();
    unsent_ = std::move(request) + '\n';
    unsent_.erase(0, process_->write(unsent_));
}

std::optional<std::string> Bot::poll() {
    unsent_.erase(0, process_->write(unsent_));
    const bool has_ended = !process_->read(received_, longest_answer + 1);
    const std::size_t line_end = received_.find('\n');
    if (std::min(line_end, received_.size()) > longest_answer) {
        fail(fmt::format("gave an answer that is too long: over {} bytes", longest_answer));
    }
    if (line_end == std::string::npos) {
        if (has_ended) {
            fail("ended without answering");
        }
        if (time_left().count() <= 0) {
            fail(fmt::format("did not answer within {:g} s", timeout_.count()));
        }
        return std::nullopt;
    }
    if (line_end + 1 < received_.size()) {
        fail("answered one request with more than one line");
    }
    if (!unsent_.empty()) {
        fail("answered without reading its requests");
    }
    received_.pop_back();
    return std::exchange(received_, {});
}

std::string Bot::wait() {
    using namespace std::chrono;
    while (true) {
        const Seconds pause = std::clamp<Seconds>(time_left(), 0s, 1h);
        process_->await(ceil<milliseconds>(pause), !unsent_.empty());
        if (auto answer = poll()) {
            return *std::move(answer);
        }
    }
}

void Bot::fail(const std::string& fault) const {
    throw InputError(name_, "", "the bot " + fault);
}

} // namespace coverdisc::host
