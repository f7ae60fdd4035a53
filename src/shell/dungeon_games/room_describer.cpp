#include "shell/dungeon_games/room_describer.hpp"

#include "formats/base/text.hpp"
#include "roms-free/roms.hpp"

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

RoomDescriber::RoomDescriber(Random random) : random_(random) {
    const Volume folder = roms::folder("mapmaker");
    const std::string file = to_string(folder.read(folder.find("phrases.txt").value()));
    std::string heading;
    for (const std::string_view line : text::lines(file)) {
        if (line.starts_with(':')) {
            heading = text::trim(line.substr(1));
        } else if (!line.empty() && !line.starts_with(';')) {
            phrases_[heading].emplace_back(line);
        }
    }
}

const std::vector<std::string>& RoomDescriber::phrases(const std::string& heading) const {
    return phrases_.at(heading);
}

std::string RoomDescriber::draw(const std::string& heading) {
    std::vector<std::string>& unused = unused_[heading];
    if (unused.empty()) {
        unused = phrases(heading);
        random_.shuffle(unused);
    }
    std::string phrase = std::move(unused.back());
    unused.pop_back();
    return phrase;
}

std::string RoomDescriber::describe(const LatticeRoom& room, int zone, bool leads_up,
                                    bool leads_down) {
    // One draw in each statement, since compilers evaluate arguments in different orders.
    const std::string opening = draw(kind_of(room));
    std::string words = fmt::format(fmt::runtime(opening), draw(fmt::format("stone {}", zone + 1)));
    const bool is_room = kind_of(room) == "hall" || kind_of(room) == "chamber";
    words += ' ' + draw(fmt::format("{} {}", is_room ? "furnishing" : "sign", zone + 1));
    words += describe_ways(room);
    if (leads_up) {
        words += ' ' + draw("stairs up");
    }
    if (leads_down) {
        words += ' ' + draw("stairs down");
    }
    return words;
}

std::string RoomDescriber::describe_ways(const LatticeRoom& room) {
    constexpr std::array<std::pair<Way, std::string_view>, 4> headings{{{Way::open_floor, "floor"},
                                                                        {Way::door, "door"},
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
            const std::string phrase =
                draw(std::string{heading} + (directions.size() > 1 ? "s" : ""));
            words += ' ' + fmt::format(fmt::runtime(phrase), listed(directions));
        }
    }
    return words;
}

} // namespace coverdisc::shell
