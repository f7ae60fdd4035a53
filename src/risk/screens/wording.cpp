#include "risk/screens/wording.hpp"

#include "formats/base/text.hpp"
#include "risk/players/best.hpp"

#include <fmt/core.h>

namespace coverdisc::risk {
namespace {

/// "A, B and C".
std::string listed(const std::vector<int>& items, const auto& name_of_item) {
    std::string words;
    for (std::size_t i = 0; i < items.size(); ++i) {
        if (i > 0) {
            words += i + 1 == items.size() ? " and " : ", ";
        }
        words += name_of_item(items[i]);
    }
    return words;
}

} // namespace

std::string capitalised(std::string_view words) {
    std::string result{words};
    if (!result.empty() && result[0] >= 'a' && result[0] <= 'z') {
        result[0] -= 'a' - 'A';
    }
    return result;
}

std::string news_of_stand_ins(const std::vector<Player>& players, const Roster& roster) {
    return fmt::format(
        "A saved game never starts an outside bot, so “normal” will play for {}. To bring "
        "a bot back, give its command with --players.",
        listed(players, [&](Player player) { return roster[player].name; }));
}

std::string in_words(const Mission& mission, const Board& board, const Roster& roster) {
    if (mission.victim) {
        return fmt::format("wipe out {}", roster[*mission.victim].name);
    }
    if (mission.regions.empty()) {
        const std::string land = text::counted(mission.territories, "territory", "territories");
        return mission.garrison == 1
                   ? "hold " + land
                   : fmt::format("hold {} with {} or more units on each", land, mission.garrison);
    }
    return "hold all of " +
           listed(mission.regions, [&](int region) { return board.regions()[region].name; });
}

std::string story_of_victory(const Game& game, Player winner, const Roster& roster) {
    const std::string_view name = roster[winner].full_name;
    const std::string rounds = text::counted(game.round(), "round");
    if (game.territory_count(winner) == game.board().size()) {
        return fmt::format("{} has taken every territory, in {}.", name, rounds);
    }
    int rivals = 0;
    for (Player p = 0; p < game.players(); ++p) {
        rivals += p != winner && game.is_in_play(p) ? 1 : 0;
    }
    if (rivals == 0) {
        for (Player p = 0; p < game.seats(); ++p) {
            if (game.is_passive(p) && game.territory_count(p) > 0) {
                return fmt::format("{} has resigned, and {} is the last player left, after {}.",
                                   roster[p].full_name, name, rounds);
            }
        }
        return fmt::format("{} is the last player left, after {}.", name, rounds);
    }
    if (game.rules().goal == Goal::missions && game.mission(winner).is_hidden()) {
        return fmt::format("{} has carried out a secret mission, in {}.", name, rounds);
    }
    if (!game.has_met_goal(winner)) {
        return fmt::format("No one left can reach an enemy. {} holds the most land, and wins.",
                           name);
    }
    if (game.rules().goal == Goal::capitals) {
        return fmt::format("{} holds every capital, after {}.", name, rounds);
    }
    return fmt::format("{} took {} to carry out a mission: to {}.", name, rounds,
                       in_words(game.mission(winner), game.board(), roster));
}

std::string who_holds(const Game& game, int region, const Roster& roster) {
    Best<Player> most;
    for (Player p = 0; p < game.players(); ++p) {
        most.offer(p, game.held_in_region(p, region));
    }
    const std::string_view name = roster[most.get()].name;
    if (most.score() == 0) {
        return "unclaimed";
    }
    return game.holds_region(most.get(), region)
               ? fmt::format("{} holds it", name)
               : fmt::format("{} has {} of {}", name, game.held_in_region(most.get(), region),
                             game.board().regions()[region].territories.size());
}

} // namespace coverdisc::risk
