#pragma once

#include <compare>
#include <cstdint>
#include <optional>
#include <string>

namespace coverdisc {

/// A file's date. The Mac and DOS kept local time and not their zone, so theirs is taken as UTC.
struct Time {
    std::int64_t centiseconds = 0; ///< Since 1970.

    static constexpr Time from_unix(std::int64_t seconds) { return {seconds * 100}; }
    /// Nothing if there is no such day.
    static std::optional<Time> from_calendar(int year, int month, int day, int hour, int minute,
                                             int second);
    static std::optional<Time> from_dos(unsigned date, unsigned time);
    /// Seconds since 1904. Zero means none.
    static std::optional<Time> from_mac(std::uint32_t seconds);

    /// The same. Nothing if it is before 1904 or after February 2040.
    std::optional<std::uint32_t> to_mac() const;

    /// "1994-03-28T17:05:09"
    std::string iso_8601() const;

    auto operator<=>(const Time&) const = default;
};

} // namespace coverdisc
