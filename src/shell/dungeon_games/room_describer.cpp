#include "shell/dungeon_games/room_describer.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace coverdisc::shell {
namespace {

constexpr std::array<std::string_view, compass.size()> compass_names{"north", "south", "east",
                                                                     "west"};

/// "north", "north and east", "north, south and east".
std::string listed(const std::vector<std::string_view>& words) {
    if (words.size() == 1) {
        return std::string{words.front()};
    }
    return fmt::format("{} and {}", fmt::join(words.begin(), words.end() - 1, ", "), words.back());
}

std::string kind_of(const LatticeRoom& room) {
    if (room.room_percent >= 50) {
        return "hall";
    }
    if (room.room_percent >= 15 || std::ranges::count(room.ways, Way::open_floor) > 0) {
        return "chamber";
    }
    const auto exits = std::ssize(room.ways) - std::ranges::count(room.ways, Way::none);
    if (exits <= 1) {
        return "dead end";
    }
    return exits == 2 ? "passage" : "junction";
}

} // namespace

std::string describe_place(const LatticeRoom& room, int percent_deep, mapmaker::PhraseDeck& deck) {
    // One draw in each statement, since compilers evaluate arguments in different orders.
    const std::string& opening = deck.draw(kind_of(room));
    const std::string words = mapmaker::filled_in(opening, deck.draw("stone", percent_deep));
    return words + ' ' + deck.draw("sign", percent_deep);
}

std::string describe_ways(const LatticeRoom& room, mapmaker::PhraseDeck& deck) {
    constexpr std::array<std::pair<Way, std::string_view>, 6> headings{{{Way::open_floor, "floor"},
                                                                        {Way::door, "door"},
                                                                        {Way::locked, "lock"},
                                                                        {Way::gate, "gate"},
                                                                        {Way::archway, "archway"},
                                                                        {Way::passage, "tunnel"}}};
    std::string words;
    for (const auto& [way, heading] : headings) {
        std::vector<std::string_view> directions;
        for (std::size_t i = 0; i < compass.size(); ++i) {
            if (room.ways[i] == way) {
                directions.push_back(compass_names[i]);
            }
        }
        if (!directions.empty()) {
            const std::string& phrase =
                deck.draw(std::string{heading} + (directions.size() > 1 ? "s" : ""));
            words += ' ' + mapmaker::filled_in(phrase, listed(directions));
        }
    }
    if (std::ranges::count(room.ways, Way::secret) > 0) {
        words += ' ' + deck.draw("secret");
    }
    return words;
}

} // namespace coverdisc::shell
