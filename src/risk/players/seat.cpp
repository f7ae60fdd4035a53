#include "risk/players/seat.hpp"

#include "formats/text.hpp"

#include <fmt/core.h>

#include <stdexcept>
#include <string>

namespace coverdisc::risk {

std::optional<Seat> seat_named(std::string_view name) {
    for (const Seat& seat : seats::all) {
        if (text::equal_ignoring_case(seat.name, name)) {
            return seat;
        }
    }
    return std::nullopt;
}

Seats parse_seats(std::string_view list) {
    Seats parsed;
    for (const std::string_view name : text::split(list, ',')) {
        const auto seat = seat_named(text::trim(name));
        if (!seat) {
            std::string known;
            for (const Seat& kind : seats::all) {
                known += fmt::format("{}{}", known.empty() ? "" : ", ", kind.name);
            }
            throw std::invalid_argument(
                fmt::format("'{}' is not a kind of player; the kinds are {}", name, known));
        }
        parsed.push_back(*seat);
    }
    if (std::ssize(parsed) < fewest_players || std::ssize(parsed) > most_players) {
        throw std::invalid_argument(fmt::format("a game needs {} to {} players, not {}",
                                                fewest_players, most_players, parsed.size()));
    }
    return parsed;
}

} // namespace coverdisc::risk
