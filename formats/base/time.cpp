#include "formats/base/time.hpp"

#include <fmt/core.h>

#include <chrono>
#include <utility>

namespace coverdisc {

namespace chrono = std::chrono;

constexpr std::int64_t from_1904_to_1970 = 2'082'844'800;

std::optional<Time> Time::from_calendar(int year, int month, int day, int hour, int minute,
                                        int second) {
    const chrono::year_month_day date = chrono::year{year} / month / day;
    if (!date.ok()) {
        return std::nullopt;
    }
    const chrono::seconds midnight = chrono::sys_days{date}.time_since_epoch();
    return from_unix(midnight.count() + hour * 3600 + minute * 60 + second);
}

std::optional<Time> Time::from_dos(unsigned date, unsigned time) {
    const auto bits = [](unsigned word, int lowest, int count) {
        return static_cast<int>(word >> lowest & ((1U << count) - 1));
    };
    return from_calendar(1980 + bits(date, 9, 7), bits(date, 5, 4), bits(date, 0, 5),
                         bits(time, 11, 5), bits(time, 5, 6), 2 * bits(time, 0, 5));
}

std::optional<Time> Time::from_mac(std::uint32_t seconds) {
    return seconds == 0 ? std::nullopt : std::optional{from_unix(seconds - from_1904_to_1970)};
}

std::optional<std::uint32_t> Time::to_mac() const {
    const std::int64_t since_1904 = centiseconds + 100 * from_1904_to_1970;
    if (since_1904 < 0 || !std::in_range<std::uint32_t>(since_1904 / 100)) {
        return std::nullopt;
    }
    return static_cast<std::uint32_t>(since_1904 / 100);
}

std::string Time::iso_8601() const {
    const auto moment = chrono::floor<chrono::seconds>(
        chrono::sys_time<chrono::milliseconds>{chrono::milliseconds{centiseconds * 10}});
    const auto midnight = chrono::floor<chrono::days>(moment);
    const chrono::year_month_day date{midnight};
    const chrono::hh_mm_ss clock{moment - midnight};
    return fmt::format("{:04}-{:02}-{:02}T{:02}:{:02}:{:02}", int{date.year()},
                       unsigned{date.month()}, unsigned{date.day()}, clock.hours().count(),
                       clock.minutes().count(), clock.seconds().count());
}

} // namespace coverdisc
