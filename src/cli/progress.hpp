#pragma once

#include <chrono>

namespace coverdisc::cli {

/// Says when it is time to tell how far some work has got: each second, and so never for most.
class Progress {
public:
    bool is_due() {
        const auto now = Clock::now();
        if (now - last_ < std::chrono::seconds{1}) {
            return false;
        }
        last_ = now;
        return true;
    }

private:
    using Clock = std::chrono::steady_clock;

    Clock::time_point last_ = Clock::now();
};

} // namespace coverdisc::cli
