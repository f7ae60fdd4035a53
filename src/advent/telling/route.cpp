#include "advent/telling/route.hpp"

#include "advent/telling/chart.hpp"
#include "advent/telling/prose.hpp"
#include "formats/advent/lines.hpp"

#include <algorithm>
#include <deque>
#include <map>

namespace coverdisc::advent {
namespace {

enum class Fit { none, description, name, exact };

Fit fit_of(const Room& room, std::string_view typed) {
    const Noun noun = noun_in(typed);
    const std::string name = name_of_room(room.description);
    if (Lines::parse_coordinates(typed) == room.at || noun == noun_in(name)) {
        return Fit::exact;
    }
    if (mention_of(noun, name) != Mention::none) {
        return Fit::name;
    }
    return mention_of(noun, room.description) != Mention::none ? Fit::description : Fit::none;
}

std::optional<std::vector<Direction>> shortest_route(const Game& game, RoomId goal,
                                                     bool avoids_fights) {
    std::map<RoomId, std::pair<RoomId, Direction>> reached_by{{game.room(), {}}};
    for (std::deque queue{game.room()}; !queue.empty(); queue.pop_front()) {
        const RoomId room = queue.front();
        for (const Direction way : all_directions) {
            const RoomId next = game.adventure().beyond(room, way);
            if (is_known_way(game, room, way) &&
                (!avoids_fights || next == goal || !game.would_be_attacked_in(next)) &&
                reached_by.try_emplace(next, room, way).second) {
                queue.push_back(next);
            }
        }
    }
    if (!reached_by.contains(goal)) {
        return std::nullopt;
    }
    std::vector<Direction> route;
    for (RoomId room = goal; room != game.room(); room = reached_by[room].first) {
        route.push_back(reached_by[room].second);
    }
    std::ranges::reverse(route);
    return route;
}

} // namespace

std::vector<RoomId> rooms_called(const Game& game, std::string_view typed) {
    std::map<Fit, std::vector<RoomId>> rooms{{Fit::description, {}}};
    for (const auto& entry : game.walked()) {
        rooms[fit_of(game.adventure().room(entry.first), typed)].push_back(entry.first);
    }
    // Descriptions mention the rooms next door, and it is one of those that is meant.
    const auto is_named = [&](const Room& room) { return fit_of(room, typed) >= Fit::name; };
    if (rooms.rbegin()->first == Fit::description &&
        std::ranges::any_of(game.adventure().files.rooms, is_named)) {
        return {};
    }
    return rooms.rbegin()->second;
}

std::optional<std::vector<Direction>> route_to(const Game& game, RoomId goal) {
    const auto safe = shortest_route(game, goal, true);
    return safe ? safe : shortest_route(game, goal, false);
}

} // namespace coverdisc::advent
